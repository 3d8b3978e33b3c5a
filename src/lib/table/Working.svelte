<!-- @component How the xor and the move are found. Each step has a picture of the table as it stands. -->
<script lang="ts">
  import Splits from '$lib/binary/Splits.svelte';
  import { workingFor } from '$lib/explain/working';
  import { rowSize, type Move, type Position } from '$lib/nim/rules';
  import { rowValues } from '$lib/nim/strategy';
  import Text from '$lib/ui/Text.svelte';
  import Pebble from './Pebble.svelte';

  let { position, move }: { position: Position; move?: Move } = $props();
</script>

<ol aria-label="The working">
  {#each workingFor(position, move) as { rule, here, picture } (picture.of)}
    <li>
      <p><Text value={rule} /> <b><Text value={here} /></b></p>
      {#if picture.of === 'take'}
        {const { row, count } = $derived(picture.move)}
        {const size = $derived(rowSize(position, row))}
        <div aria-hidden="true">
          {#each { length: size }, index (index)}
            <span>
              <Pebble {row} {index} look={index < size - count ? 'resting' : 'vacated'} />
            </span>
          {/each}
        </div>
      {:else}
        <Splits
          full
          numbers={rowValues(position)}
          row={move?.row}
          plain={picture.of === 'parts'}
          chosen={picture.of === 'choice' ? picture.row : undefined}
          covered={picture.of === 'others' ? picture.row : undefined}
        />
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding-left: 1.4em;
    line-height: 1.35;
  }

  li {
    container-type: inline-size;
    padding: 0.4em 0;
  }

  p {
    margin-bottom: 0.4em;
  }

  div {
    display: flex;
    flex-wrap: wrap;
  }

  span {
    --cell: 32px;
    width: var(--cell);
  }
</style>
