<!-- @component The table as the study page lays it out, with its See the balance toggle. -->
<script lang="ts">
  import Table from '$lib/table/Table.svelte';
  import type { ComponentProps, Snippet } from 'svelte';
  import BalanceBoard from './BalanceBoard.svelte';

  interface Props extends Pick<ComponentProps<typeof Table>, 'game' | 'status' | 'onrestart'> {
    balance?: boolean;
    table?: Table;
    tools: Snippet;
    children: Snippet;
  }

  let {
    game,
    balance = $bindable(false),
    table = $bindable(),
    tools,
    children,
    ...rest
  }: Props = $props();

  const large = $derived(game.rows.length > 4 || Math.max(...game.rows) > 7);
</script>

<div class={['study', { large }]}>
  <Table {game} {...rest} bind:this={table}>
    {#snippet board(onselect)}<BalanceBoard {game} shown={balance} {onselect} />{/snippet}
    {#snippet extras()}
      <div class="cluster">
        <button class="button small" aria-pressed={balance} onclick={() => (balance = !balance)}>
          See the balance
        </button>
        {@render tools()}
      </div>
    {/snippet}
    <div class="side">{@render children()}</div>
  </Table>
</div>

<style>
  .study {
    --row-gap: 10px;
    --largest-cell: 72px;
  }

  .cluster {
    flex: 1 1 100%;
    padding-block: 4px;
  }

  .side {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    align-items: start;
    gap: 14px;
  }

  .large .side > :global(*) {
    content-visibility: auto;
    contain-intrinsic-height: auto 24rem;
  }

  @media (min-height: 500px) {
    .large {
      --controls-position: sticky;
    }
  }

  @media (min-width: 62em) {
    .study:not(.large) {
      --columns: minmax(0, 1fr) 21.5rem;
      --play-position: sticky;
    }
  }
</style>
