<!-- @component Each row as a sum of bundles, aligned by size. Those with no partner are ringed. -->
<script lang="ts">
  import { leftOver, sizesFor, split } from '$lib/nim/bundles';

  interface Props {
    numbers: readonly number[];
    /** Keeps the same columns as a game goes on. */
    largest?: number;
    /** Where several bundles could be the one left over, this row's is ringed. */
    row?: number;
  }

  let { numbers, largest = 0, row: preferred }: Props = $props();

  const sizes = $derived(sizesFor([largest, ...numbers]));
  const spare = $derived(leftOver(numbers, preferred));
</script>

<!-- Keyed for the reason given in Text.svelte. -->
{#key numbers.join()}
  <ul
    aria-label="Rows as bundles"
    style:--sizes={sizes.length}
    style:--digits={`${sizes[0]}`.length}
  >
    {#each numbers as number, row (row)}
      {const bundles = $derived(split(number))}
      <li>
        <span class="unseen">Row {row + 1}:</span>
        <b>{number} =</b>
        {#each sizes as size (size)}
          {const alone = $derived(spare.some((one) => one.row === row && one.size === size))}
          <span>{bundles.indexOf(size) > 0 ? ' + ' : ''}</span>
          <span class={{ alone }}>
            {bundles.includes(size) ? size : number === 0 && size === 1 ? 0 : ''}
            {#if alone}<span class="unseen">(no partner)</span>{/if}
          </span>
        {/each}
      </li>
    {/each}
  </ul>
{/key}

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: calc(0.5em + var(--digits) * 0.7em) repeat(
        var(--sizes),
        0.9em calc(0.8em + var(--digits) * 0.55em)
      );
    text-align: center;
    white-space: nowrap;
  }

  b {
    display: flex;
    justify-content: end;
    margin-right: -0.8em;
  }

  .alone {
    border-radius: 1em;
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    background: var(--accent-wash);
    font-weight: 700;
  }
</style>
