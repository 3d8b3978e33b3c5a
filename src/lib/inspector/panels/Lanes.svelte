<!-- @component The head of each lane: its machine and the active state. The chosen one's chart is drawn. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import { leavesOf, type Running } from '../running/actors';

  interface Props {
    actors: readonly Running[];
    chosen: string;
    onchoose: (machine: string) => void;
  }

  let { actors, chosen, onchoose }: Props = $props();
</script>

<div role="group" aria-label="Lanes">
  <p>You and timers</p>
  {#each actors as { address, snapshot } (address)}
    {const { id } = $derived(snapshot.machine)}
    {const leaves = $derived(leavesOf(snapshot.value))}
    <button
      class="entry"
      aria-current={address === chosen || undefined}
      aria-label="{id} {leaves.join(', ')}"
      translate="no"
      onclick={() => onchoose(id)}
    >
      <b><Text value={id} /></b>
      <Text value={leaves.map((leaf) => leaf.split('.').at(-1)).join(', ')} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: var(--first) repeat(var(--lanes), minmax(0, 1fr));
    padding: 2px 2px 3px 0;
    font-size: 0.6875rem;
    line-height: 1.1;
    text-align: center;
  }

  p {
    align-self: center;
    color: var(--muted);
  }

  button {
    display: grid;
    grid-template: auto auto / minmax(0, 1fr);
    align-items: center;
    margin-inline: 1px;
    padding: 1px 0;
    border-radius: 8px;
    letter-spacing: -0.03em;
    white-space: nowrap;
  }

  button > :global(*) {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  button:not([aria-current]) {
    border-color: var(--edge);
  }

  b {
    font: bold 0.8125rem / 1.1 var(--serif);
    letter-spacing: 0;
  }
</style>
