<!-- @component The rows as they were dealt. Long rows wrap. -->
<script lang="ts">
  import { rowSize, rowSizes } from '$lib/nim/rules';
  import type { Snippet } from 'svelte';
  import Counter from './Counter.svelte';
  import Row from './Row.svelte';
  import { RowScene } from './row-scene.svelte';
  import type { BoardProps } from './scene';
  import Tray from './Tray.svelte';

  let { scene, marked, coveredRow, onselect, onclear, result }: BoardProps & { result?: Snippet } =
    $props();

  const longest = $derived(Math.max(...rowSizes(scene.start)));
  /** How many lines the rows would take, with seven counters to a line. */
  const lines = $derived(rowSizes(scene.start).reduce((sum, size) => sum + Math.ceil(size / 7), 0));
</script>

<Tray {scene} {onclear} {result}>
  {#each rowSizes(scene.start) as dealt, row (row)}
    {const line = new RowScene(row, () => ({ scene, marked }))}
    <Row {row} size={rowSize(scene.position, row)} covered={row === coveredRow}>
      <!-- Short rows are centred. Long ones share a left edge, to be compared. -->
      <div
        class="line"
        style="--longest:{longest};--places:{longest <= 7 ? dealt : longest};--lines:{lines}"
      >
        {#each { length: dealt }, index (index)}
          <Counter {line} {row} {index} {onselect} />
        {/each}
      </div>
    </Row>
  {/each}
</Tray>

<style>
  .line {
    /* The name's line, where the name is above the counters. */
    --name-height: max(0px, 18px - var(--indent));
    --tallest: calc(var(--row-room) - var(--name-height) - 1.7 * var(--row-gap) - 1px);
    /* One pixel is spare, so that rounding never wraps the last pebble of a row that fits. */
    --widest: calc(
      (var(--lane) - 1px) / clamp(var(--fewest-places, 7), var(--longest), var(--per-line))
    );
    /* Where a layout allows it, long rows fold if that makes their counters larger. */
    --folded: min(
      (var(--lane) - 1px) / 7,
      var(--tallest) * var(--rows) / var(--lines),
      var(--largest-folded, 0px)
    );
    --cell: clamp(
      var(--smallest-cell),
      max(min(var(--tallest), var(--widest)), var(--folded)),
      var(--largest-cell)
    );
    display: flex;
    flex-wrap: wrap;
    width: min(var(--lane), min(var(--places), var(--per-line)) * var(--cell) + 1px);
    min-height: var(--cell);
  }
</style>
