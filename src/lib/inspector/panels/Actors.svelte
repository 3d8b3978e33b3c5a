<!-- @component The running machines, each under its parent and with its active state. The chosen one is drawn. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import { leavesOf, type Running } from '../running/actors';

  interface Props {
    actors: readonly Running[];
    chosen: string;
    onchoose: (address: string) => void;
  }

  let { actors, chosen, onchoose }: Props = $props();
</script>

<ul aria-label="Running actors" translate="no">
  {#each actors as { address, snapshot } (address)}
    {const depth = $derived(address.split('/').length - 1)}
    <li aria-level={depth} class={{ child: depth > 1 }} style:--depth={depth}>
      <button
        class="entry"
        aria-current={address === chosen || undefined}
        onclick={() => onchoose(address)}
      >
        <b><Text value={snapshot.machine.id} /></b>
        <Text value={leavesOf(snapshot.value).join(', ')} />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    min-width: 0;
    list-style: none;
    font: 0.75rem / 1.25 var(--mono);
  }

  li {
    display: flex;
    align-items: center;
  }

  .child::before {
    content: '└';
    content: '└' / '';
    margin: 0 3px 0 calc(var(--depth) * 18px - 28px);
    color: var(--muted);
  }

  button {
    min-height: 26px;
    padding: 0 8px;
    border-radius: 8px;
    text-align: left;
  }

  button:not([aria-current]) b {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
