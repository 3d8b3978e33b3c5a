<script lang="ts">
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import { stateName, type Graph } from '../drawing/graph';

  let { graph }: { graph: Graph } = $props();
</script>

<Disclosure title="All transitions">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <div role="region" aria-label="All transitions" tabindex="0">
    <table class="ruled" aria-label="All transitions">
      <thead>
        <tr>
          {#each ['From', 'When', 'Only if', 'Does', 'To', 'Meaning'] as name (name)}
            <th scope="col">{name}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each graph.transitions as transition (transition.id)}
          {const { source, target, trigger, delay, guard, actions } = $derived(transition)}
          {const entry = $derived(graph.states.find(({ id }) => id === target)?.entry ?? [])}
          <tr>
            <th scope="row">
              {source === graph.states[0]?.id ? 'any state' : stateName(graph, source)}
            </th>
            <td>{trigger}{delay === undefined ? '' : ` (${delay} ms)`}</td>
            <td>{guard}</td>
            <td>{[...actions, ...entry.map((action) => `${action} on entry`)].join(', ')}</td>
            <td>{stateName(graph, target)}</td>
            <td>{transition.description}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</Disclosure>

<style>
  div {
    margin-top: 8px;
    overflow-x: auto;
  }

  table {
    min-width: 54rem;
    font-size: 0.875rem;
  }
</style>
