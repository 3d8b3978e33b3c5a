<script lang="ts">
  import type { Seat, Setup, Side } from '$lib/game/setup';
  import { OPPONENT_NAMES } from '$lib/game/wording';
  import { readRows, readTakeLimit, ROW_LIMITS } from '$lib/input/rows';
  import { randomRows } from '$lib/nim/random';
  import { positionOf, rowSizes, takeLimit, type Position } from '$lib/nim/rules';
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import Field from '$lib/ui/Field.svelte';
  import ExerciseSet from './ExerciseSet.svelte';
  import { PRESETS } from './presets';

  const SEAT_NAMES: Record<Seat, string> = { person: 'Person', ...OPPONENT_NAMES };

  interface Props extends Setup {
    /** `dealt` is true when the player asked for these rows and now wants to play. */
    onchange: (change: Partial<Setup>, dealt: boolean) => void;
  }

  let { onchange, ...setup }: Props = $props();

  // Derived, so that the fields below follow the rows, and not every change to the game.
  const { start, seats } = $derived(setup);

  // Typing overwrites these, and they follow the table again when it gets new rows.
  let rowsText = $derived(rowSizes(start).join(' '));
  let limitText = $derived(takeLimit(start) < Infinity ? String(takeLimit(start)) : '');
  // Reads `start` only to be cleared by it.
  let error = $derived<string | undefined>(void start);

  const limit = $derived(readTakeLimit(limitText));

  function typedStart(): Position | undefined {
    const rows = readRows(rowsText);
    error = rows.error;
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
    const other = chosen === 'person' ? seats[side === 0 ? 1 : 0] : 'person';
    onchange(
      { start: typedStart() ?? start, seats: side === 0 ? [chosen, other] : [other, chosen] },
      false,
    );
  }
</script>

<Disclosure title="Set-up" open>
  <div class="stack">
    <Field
      label="Rows"
      help="Up to {ROW_LIMITS.most} rows of up to {ROW_LIMITS.largest} counters."
      {error}
      {onkeydown}
      bind:value={rowsText}
    />
    <Field
      label="Take at most"
      placeholder="No limit"
      inputmode="numeric"
      error={limit.error}
      {onkeydown}
      bind:value={limitText}
    >
      <button class="button small" onclick={() => deal()}>Deal</button>
    </Field>
    <div class="presets" role="group" aria-label="Presets">
      {#each PRESETS as { rows, most } (rows)}
        <button class="button quiet" onclick={() => deal(positionOf(rows, most))}>
          {rows.join(' ')}{most ? `, at most ${most}` : ''}
        </button>
      {/each}
      <button
        class="button quiet"
        onclick={() => deal(positionOf(randomRows([12, 12, 12, 12], Math.random)))}
      >
        Random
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
            {#each Object.entries(SEAT_NAMES) as [value, name] (value)}<option
                {value}
                selected={value === seats[side]}
              >
                {name}
              </option>{/each}
          </select>
        </div>
      {/each}
    </div>
    <p class="aside">Player 1 moves first. A change starts a new game.</p>
  </div>
</Disclosure>
<ExerciseSet most={limit.value} />

<style>
  .presets {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .presets .button {
    flex: 1 1 auto;
    background: var(--tray);
    color: var(--ink);
    text-decoration: none;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(5.5rem, 100%), 1fr));
    gap: 8px;
  }
</style>
