<!-- @component The rows as they were dealt. Long rows wrap. -->
<script lang="ts">
  import { rowSize, rowSizes } from '$lib/nim/rules';
  import Counter from './Counter.svelte';
  import Row from './Row.svelte';
  import type { BoardProps } from './scene';
  import Tray from './Tray.svelte';

  let { scene, marked, coveredRow, onselect, onclear }: BoardProps = $props();

  const longest = $derived(Math.max(7, ...rowSizes(scene.start)));
</script>

<Tray {scene} {onclear}>
  {#each rowSizes(scene.start) as dealt, row (row)}
    <Row {row} size={rowSize(scene.position, row)} covered={row === coveredRow}>
      <div class={['line', { centred: longest === 7 }]} style:--longest={longest}>
        {#each { length: dealt }, index (index)}
          <Counter {scene} {row} {index} {marked} {onselect} />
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
    /* 99.8, so that rounding never wraps the last pebble of a row that fits. */
    --widest: calc(99.8cqw / min(var(--longest), var(--per-line)));
    --cell: clamp(var(--smallest-cell), min(var(--tallest), var(--widest)), var(--largest-cell));
    display: flex;
    flex-wrap: wrap;
    min-height: var(--cell);
  }

  .centred {
    justify-content: center;
  }
</style>
