<!-- @component Every nim-product below 16, coloured by subfield. -->
<script lang="ts">
  import { nimProduct } from './nimber';

  let { first, second }: { first?: bigint; second?: bigint } = $props();

  const NIMBERS = Array.from({ length: 16 }, (_, index) => BigInt(index));
</script>

<table aria-label="Nim-products below 16" translate="no">
  <thead>
    <tr>
      <th scope="col">⊗</th>
      {#each NIMBERS as b (b)}<th scope="col">{b}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each NIMBERS as a (a)}
      <tr>
        <th scope="row">{a}</th>
        {#each NIMBERS as b (b)}
          <td class={a === first && b === second ? 'asked painted' : undefined}>
            {nimProduct(a, b)}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 1px;
    font-size: clamp(9px, 2.7vw, 13px);
    line-height: 1.9;
    text-align: center;
    break-inside: avoid;
    print-color-adjust: exact;
  }

  th,
  td {
    padding: 0;
    border-radius: 3px;
  }

  td {
    background: #d3dec8;
    color: #1c1812;
  }

  tr:nth-child(-n + 4) td:nth-of-type(-n + 4) {
    background: var(--coral);
  }

  tr:nth-child(-n + 2) td:nth-of-type(-n + 2) {
    background: var(--amber);
  }

  tbody tr td.asked {
    outline: 2px solid var(--accent);
    background: var(--ink);
    color: var(--paper);
  }
</style>
