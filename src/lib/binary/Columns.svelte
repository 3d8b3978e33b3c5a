<!-- @component Numbers in binary columns, each marked even or odd. -->
<script lang="ts">
  import { listOf } from '$lib/explain/words';
  import { hasBundle, sizesFor, unpaired } from '$lib/nim/bundles';

  interface Props {
    numbers: readonly number[];
    /** Keeps the same columns on show as a game goes on. */
    places?: number[];
  }

  let { numbers, places = sizesFor(numbers) }: Props = $props();

  const odd = $derived(unpaired(numbers));
</script>

<!-- Keyed for the reason given in Text.svelte. -->
{#key numbers.join()}
  <table class={{ dense: places.length > 5 }} aria-label="Binary columns of {listOf(numbers)}">
    <thead>
      <tr>
        <td></td>
        {#each places as place (place)}
          <th scope="col" class={{ odd: odd.includes(place) }}><small>{place}s</small></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each numbers as size, row (row)}
        <tr>
          <th scope="row"><span class="unseen">Row {row + 1}:</span> {size} =</th>
          {#each places as place (place)}
            <td class={{ odd: odd.includes(place), zero: !hasBundle(size, place) }}>
              {hasBundle(size, place) ? 1 : 0}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row"><span class="unseen">Number of 1s</span></th>
        {#each places as place (place)}
          <td class={{ odd: odd.includes(place) }}>
            <small>{odd.includes(place) ? 'odd' : 'even'}</small>
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
{/key}

<style>
  table {
    width: 100%;
    margin-inline: auto;
    max-width: 20rem;
    table-layout: fixed;
    border-spacing: 3px 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
    print-color-adjust: exact;
  }

  th,
  td {
    position: relative;
    padding: 2px 0;
  }

  thead th,
  tfoot td {
    padding: 5px 0;
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  thead th {
    border-radius: 10px 10px 0 0;
  }

  tbody th {
    padding-right: 6px;
    font: 600 1.0625rem var(--serif);
    text-align: right;
    white-space: nowrap;
  }

  tbody td {
    font: 700 1.125rem / 1.5 var(--mono);
  }

  tbody .zero {
    color: var(--muted);
    font-weight: 400;
  }

  tfoot td {
    border-top: 1px solid var(--edge);
    border-radius: 0 0 10px 10px;
    color: var(--good);
  }

  .odd {
    background: var(--accent-wash);
  }

  tfoot .odd {
    color: var(--accent);
  }

  /* Up to 24 columns share a phone's width. */
  .dense {
    max-width: none;
    table-layout: auto;
    border-spacing: 0;
  }

  .dense :is(th, td) {
    font-size: min(0.8125rem, 3.4vw);
  }

  small {
    font-size: inherit;
  }

  /* WebKit does not turn a cell's own text. */
  .dense small {
    display: inline-block;
    vertical-align: middle;
    font-size: min(0.75rem, 2.6vw);
    line-height: 1;
    writing-mode: vertical-rl;
  }
</style>
