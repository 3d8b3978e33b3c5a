<!-- @component How to work out an xor: each row split, equal pairs crossed out, and the rest added up. -->
<script lang="ts">
  import { leftOver, sizesFor, split, unpaired } from '$lib/nim/bundles';
  import { xor } from '$lib/nim/strategy';

  interface Props {
    numbers: readonly number[];
    /** Keeps the same columns as a game goes on. */
    largest?: number;
    /** Where several rows could hold the part that is left, it is this one. */
    row?: number;
    /** Adds a line with the xor, under this label. */
    total?: string;
  }

  let { numbers, largest = 0, row: preferred, total }: Props = $props();

  const sizes = $derived(sizesFor([largest, ...numbers]));
  const spare = $derived(leftOver(numbers, preferred));
</script>

{#snippet sum(parts: number[], isLeft: (size: number) => boolean)}
  {#each sizes as size (size)}
    <span>{parts.indexOf(size) > 0 ? ' + ' : ''}</span>
    {#if !parts.includes(size)}
      <span>{parts.length === 0 && size === 1 ? 0 : ''}</span>
    {:else if isLeft(size)}
      <span class="left">{size}</span>
    {:else}
      <s>{size}<span class="unseen">&nbsp;(crossed out)</span></s>
    {/if}
  {/each}
{/snippet}

<!-- Keyed for the reason given in Text.svelte. -->
{#key `${numbers} ${sizes} ${total}`}
  <ul
    aria-label="The rows, split"
    style:--sizes={sizes.length}
    style:--digits={`${sizes[0]}`.length}
  >
    {#each numbers as number, row (row)}
      <li>
        <span class="unseen">Row {row + 1}:</span>
        <b>{number} =</b>
        {@render sum(split(number), (size) =>
          spare.some((one) => one.row === row && one.size === size),
        )}
      </li>
    {/each}
    {#if total}
      <li class="total">
        <b>{total}:</b>
        {@render sum(unpaired(numbers), () => true)}
        <b class="xor"> = {xor(...numbers)}</b>
      </li>
    {/if}
  </ul>
{/key}

<style>
  ul {
    width: fit-content;
    font-size: min(1em, 6vw);
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns:
      2.6em repeat(var(--sizes), 0.85em calc(0.85em + var(--digits) * 0.55em))
      auto;
    text-align: center;
    white-space: nowrap;
  }

  b {
    display: flex;
    justify-content: end;
    margin-right: -0.5em;
  }

  .xor {
    margin: 0 0 0 0.25em;
  }

  s {
    position: relative;
    text-decoration: none;
  }

  /* A slanted stroke: a level one would merge with the bar of a 4. */
  s::after {
    content: '';
    position: absolute;
    inset: calc(50% - 0.75px) 8% auto;
    border-top: 1px solid var(--muted);
    rotate: -40deg;
  }

  .left {
    border-radius: 1em;
    outline: 1.5px solid var(--accent);
    outline-offset: -1.5px;
    background: var(--accent-wash);
    font-weight: 700;
  }

  .total {
    margin-top: 2px;
    padding-top: 2px;
    border-top: 1px solid var(--edge);
  }
</style>
