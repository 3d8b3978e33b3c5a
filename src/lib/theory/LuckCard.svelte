<script lang="ts">
  import Alert from '$lib/ui/Alert.svelte';
  import Text from '$lib/ui/Text.svelte';
  import { solveGame, type Payoffs } from './equilibria';
  import { equilibriumWords, equilibriumWorking } from './equilibrium-words';
  import { fraction, isAtLeast, type Fraction } from './fraction';
  import Lines from './Lines.svelte';
  import { readPayoff } from './payoff';
  import { PRISONERS, UNTYPED, type Typed } from '$lib/links/theory';
  import Working from './Working.svelte';

  let { typed = $bindable() }: { typed: Typed } = $props();

  const PRESETS = [
    {
      game: 'pennies',
      name: 'Matching pennies',
      choices: ['Heads', 'Tails'],
      payoffs: UNTYPED.payoffs,
    },
    {
      game: 'prisoners',
      name: 'Prisoner’s dilemma',
      choices: ['Silent', 'Confess'],
      payoffs: PRISONERS,
    },
  ] as const;

  const OWN = { name: 'Your own game', choices: ['A', 'B'] } as const;

  const { name, choices } = $derived(
    PRESETS.find(({ payoffs }) => payoffs === typed.payoffs) ?? OWN,
  );
  // Index bits: 4 is Row's choice, 2 is Column's, and 1 is whose payoff it is.
  const texts = $derived(
    Array.from({ length: 8 }, (_, index) => typed.payoffs.split('|')[index] ?? ''),
  );
  const readings = $derived(texts.map(readPayoff));
  const faulty = $derived(readings.findIndex(({ error }) => error));

  const at = (index: number): Fraction => readings[index]?.value ?? fraction(0n);
  const payoffsOf = (player: number): Payoffs => [
    at(player),
    at(2 + player),
    at(4 + player),
    at(6 + player),
  ];
  const isBest = (index: number): boolean =>
    faulty < 0 && isAtLeast(at(index), at(index ^ (index % 2 ? 2 : 4)));
  const nameOf = (index: number): string =>
    `${index % 2 ? 'Column' : 'Row'}’s payoff for ${choices[index >> 2]}, ${choices[(index >> 1) % 2]}`;

  function type(index: number, text: string): void {
    // | separates the payoffs, so a typed one becomes ¦, which is then refused as a symbol.
    typed.payoffs = texts.with(index, text.replaceAll('|', '¦')).join('|');
  }
</script>

<div class="cluster" role="group" aria-label="Presets">
  {#each PRESETS as { name, game, payoffs } (game)}
    <button class="button small" onclick={() => Object.assign(typed, { game, payoffs })}>
      {name}
    </button>
  {/each}
</div>
<table>
  <caption class="aside">
    <b><Text value="{name}." /></b> Row picks a row and Column a column. Each cell pays Row, then Column.
    Best replies are underlined.
  </caption>
  <thead>
    <tr>
      <td></td>
      {#each choices as choice (choice)}<th scope="col">{choice}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <!-- Keyed by place, so that a field keeps its focus when typing renames the choices. -->
    {#each choices as choice, row (row)}
      <tr>
        <th scope="row"><Text value={choice} /></th>
        {#each [4 * row, 4 * row + 2] as cell (cell)}
          <td>
            <div>
              {#each [cell, cell + 1] as index (index)}
                <input
                  class="input"
                  autocomplete="off"
                  style:--length={texts[index]?.length}
                  title={isBest(index) ? 'Best reply' : undefined}
                  aria-label={nameOf(index)}
                  aria-invalid={readings[index]?.error !== undefined}
                  bind:value={() => texts[index] ?? '', (text) => type(index, text)}
                />
              {/each}
            </div>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<Alert text={faulty < 0 ? '' : `${nameOf(faulty)}: ${readings[faulty]?.error}`} />
<div class={['stack', { answer: faulty < 0 }]} role="status" aria-label="Equilibria">
  <Lines
    lines={faulty < 0 ? equilibriumWords(solveGame(payoffsOf(0), payoffsOf(1)), choices) : []}
  />
</div>
<Working lines={faulty < 0 ? equilibriumWorking(payoffsOf(0), payoffsOf(1), choices) : []}>
  A best reply pays a player most, given the other’s choice. A cell that holds two best replies is a
  pure equilibrium.
</Working>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 0;
    font-size: 0.8125rem;
    break-inside: avoid;
  }

  caption,
  tbody th {
    text-align: left;
  }

  thead td {
    width: 26%;
  }

  tbody td {
    padding: 4px 0 4px 10px;
  }

  td div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }

  /* A long payoff takes a line of its own. */
  .input {
    flex: 1 1 calc(var(--length) * 1ch + 8px);
    padding: 0;
    font-size: 1rem;
    text-align: center;
  }

  .input + .input {
    background: var(--tray);
  }

  [title] {
    font-weight: 700;
    text-decoration-line: underline;
    text-decoration-color: var(--accent);
    text-decoration-thickness: 2px;
    text-underline-offset: 5px;
  }
</style>
