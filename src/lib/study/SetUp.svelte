<script lang="ts">
  import type { Seat, Setup, Side } from '$lib/game/setup';
  import { OPPONENT_NAMES } from '$lib/game/wording';
  import { readRows, readTakeLimit, ROW_LIMITS } from '$lib/input/rows';
  import { SEATS } from '$lib/links/study';
  import { randomRows } from '$lib/nim/random';
  import { positionOf, rowSizes, takeLimit, type Position } from '$lib/nim/rules';
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { PRESETS } from './presets';
  import { withSeat } from './seats';

  const WAITING = 'Not in force yet. Press Deal.';
  const SEAT_NAMES: Record<Seat, string> = { person: 'Person', ...OPPONENT_NAMES };

  interface Props extends Setup {
    shut?: boolean;
    mayDeal: boolean;
    /** `dealt` is true when the player asked for these rows and now wants to play. */
    onchange: (change: Partial<Setup>, dealt: boolean) => void;
  }

  let { start, seats, shut, mayDeal, onchange }: Props = $props();

  /** What was typed since the table got its rows. It lapses when the table gets others. */
  let draft = $state.raw<{ over?: Position; rows?: string; limit?: string; error?: string }>({});

  const typed = $derived(mayDeal && draft.over === start ? draft : {});
  const rowsText = $derived(typed.rows ?? rowSizes(start).join(' '));
  const limitText = $derived(typed.limit ?? String(takeLimit(start)).replace('Infinity', ''));
  const limit = $derived(readTakeLimit(limitText));
  const newRows = $derived(`${readRows(rowsText).value}` !== `${rowSizes(start)}`);

  function type(change: typeof draft): void {
    draft = { ...typed, ...change, over: start };
  }

  function typedStart(): Position | undefined {
    const rows = readRows(rowsText);
    type({ error: rows.error });
    return rows.value && limit.value ? positionOf(rows.value, limit.value) : undefined;
  }

  function deal(position = typedStart()): void {
    if (position) onchange({ start: position }, true);
  }

  // Not a form: in a sandboxed frame, a form cannot submit.
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    deal();
  }

  function seat(side: Side, chosen: Seat): void {
    onchange({ start: typedStart() ?? start, seats: withSeat(seats, side, chosen) }, false);
  }
</script>

<Disclosure title="Set-up" open {shut}>
  {#if !mayDeal}
    <p>Keep these moves is on. Turn it off to deal, or to change a player.</p>
  {/if}
  <fieldset class="stack" disabled={!mayDeal}>
    <Field
      label="Rows"
      help={newRows
        ? WAITING
        : `Up to ${ROW_LIMITS.most} rows of up to ${ROW_LIMITS.largest} counters.`}
      error={typed.error}
      {onkeydown}
      bind:value={() => rowsText, (rows) => type({ rows })}
    />
    <Field
      label="Take at most"
      placeholder="No limit"
      inputmode="numeric"
      help={limit.value === takeLimit(start) ? '' : WAITING}
      error={limit.error}
      {onkeydown}
      bind:value={() => limitText, (limit) => type({ limit })}
    >
      <button class="button small" onclick={() => deal()}>Deal</button>
    </Field>
    <div class="presets" role="group" aria-label="Presets">
      {#each PRESETS as { name, rows, most } (name)}
        <button class="button small" onclick={() => deal(positionOf(rows, most))}>
          {name} <small>{rows.join(' ')}{most ? `, at most ${most}` : ''}</small>
        </button>
      {/each}
      <button
        class="button small"
        onclick={() => deal(positionOf(randomRows([12, 12, 12, 12], Math.random)))}
      >
        Random <small>four rows</small>
      </button>
    </div>
    <div class="seats">
      {#each [0, 1] as const as side (side)}
        <div>
          <label class="label" for="seat-{side}">Player {side + 1}</label>
          <select
            id="seat-{side}"
            class="input"
            autocomplete="off"
            onchange={({ currentTarget }) => seat(side, currentTarget.value as Seat)}
            {@attach (select) => void (select.value = seats[side])}
          >
            {#each SEATS as value (value)}
              <option {value} selected={value === seats[side]}>{SEAT_NAMES[value]}</option>
            {/each}
          </select>
        </div>
      {/each}
    </div>
    {#if mayDeal}<p class="aside">Player 1 moves first. A change starts a new game.</p>{/if}
  </fieldset>
</Disclosure>

<style>
  fieldset:disabled {
    margin-top: 10px;
    opacity: 0.55;
    pointer-events: none;
  }

  .presets {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .presets .button {
    flex: 1 1 5.5rem;
    padding-inline: 4px;
    font-size: 0.8125rem;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: inherit;
    font-weight: 400;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(5.5rem, 100%), 1fr));
    gap: 8px;
  }
</style>
