<!-- @component A still picture of a position, for prose. -->
<script lang="ts">
  import { OPENING, rowSize, rowSizes, type Move, type Position } from '$lib/nim/rules';
  import { listOf, moveWords } from '$lib/nim/words';
  import Pebble, { type Look } from './Pebble.svelte';

  let { position, move }: { position: Position; move?: Move } = $props();

  function lookOf(row: number, index: number): Look {
    const fromRight = rowSize(position, row) - index;
    if (fromRight <= 0) return 'hollow';
    return move?.row === row && fromRight <= move.count ? 'raised' : 'resting';
  }
</script>

<div
  class="picture"
  role="img"
  aria-label="Rows of {listOf(rowSizes(position))}{move
    ? `, with ${moveWords(move)} selected`
    : ''}"
>
  {#each rowSizes(OPENING) as dealt, row (row)}
    <div class="line">
      {#each { length: dealt }, index (index)}
        <div><Pebble {row} {index} look={lookOf(row, index)} /></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .picture {
    display: grid;
    gap: 2px;
    padding: 12px 8px 8px;
    border-radius: 18px;
    background: var(--tray);
    box-shadow: inset 0 2px 6px color-mix(in srgb, var(--shade) 18%, transparent);
    print-color-adjust: exact;
  }

  .line {
    display: flex;
    justify-content: center;
  }

  .line > div {
    width: min(14.2%, 44px);
  }
</style>
