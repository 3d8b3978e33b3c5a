<!-- @component How to work out an xor: each row split, equal pairs crossed out, and the rest added up. -->
<script lang="ts">
  import { leftOver, sizesFor, split, unpaired } from '$lib/nim/bundles';
  import { xor } from '$lib/nim/strategy';

  interface Props {
    numbers: readonly number[];
    /** Where several rows could hold the part that is left, it is this one. */
    row?: number;
    /** Crosses nothing out. */
    plain?: boolean;
    /** This row is marked as the chosen one. */
    chosen?: number;
    /** This row is left out. */
    covered?: number;
    /** Names the rows, and adds a line with the xor unless it is `plain`. */
    full?: boolean;
  }

  let { numbers: all, row: preferred, plain, chosen, covered, full }: Props = $props();

  const numbers = $derived(all.map((number, row) => (row === covered ? 0 : number)));
  const sizes = $derived(sizesFor(all));
  const spare = $derived(leftOver(numbers, chosen ?? preferred));
</script>

{#snippet sum(parts: number[], isLeft: (size: number) => boolean)}
  {#each sizes as size (size)}
    <span>{parts.indexOf(size) > 0 ? ' + ' : ''}</span>
    {#if !parts.includes(size)}
      <span>{parts.length === 0 && size === 1 ? 0 : ''}</span>
    {:else if plain || isLeft(size)}
      <span class={{ left: !plain }}>{size}</span>
    {:else}
      <s>{size}<span class="unseen">&nbsp;(crossed out)</span></s>
    {/if}
  {/each}
{/snippet}

<!-- Keyed for the reason given in Text.svelte. -->
{#key `${numbers} ${sizes} ${covered}`}
  <ul
    aria-label="The rows, split"
    class={{ full }}
    style:--sizes={sizes.length}
    style:--digits={`${sizes[0]}`.length}
  >
    {#each numbers as number, row (row)}
      <li class={{ chosen: row === chosen }}>
        <span class={full ? 'name' : 'unseen'}>Row {row + 1}:</span>
        {#if row === covered}
          <i>covered</i>
        {:else}
          <b>{number} =</b>
          {@render sum(split(number), (size) =>
            spare.some((one) => one.row === row && one.size === size),
          )}
        {/if}
      </li>
    {/each}
    {#if full && !plain}
      <li class="total">
        <span class="name">xor:</span>
        <b>{xor(...numbers)} =</b>
        {@render sum(unpaired(numbers), () => true)}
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
    grid-template-columns: var(--name,) 2.6em repeat(
        var(--sizes),
        0.85em calc(0.85em + var(--digits) * 0.55em)
      );
    text-align: center;
    white-space: nowrap;
  }

  b {
    display: flex;
    justify-content: end;
    margin-right: -0.5em;
  }

  .full {
    --name: 3.6em;
    /* The divisor is a line's width in em. */
    font-size: min(1em, 100cqw / (6.5 + var(--sizes) * (1.7 + var(--digits) * 0.55)));
  }

  .name,
  i {
    color: var(--muted);
    text-align: left;
  }

  i {
    grid-column: 2 / -1;
    text-align: center;
  }

  .chosen {
    border-radius: 4px;
    outline: 2px solid var(--ink);
    outline-offset: 1px;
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
