<!-- @component What stands under the inspector: how to read it, the binding, and the files. -->
<script lang="ts">
  import { gameMachine } from '$lib/game/machine';
  import Code from '$lib/inspector/source/Code.svelte';
  import { graphOf } from '$lib/inspector/drawing/graph';
  import TransitionTable from '$lib/inspector/panels/TransitionTable.svelte';
  import Download from '$lib/shell/Download.svelte';
  import Prose from '$lib/ui/Prose.svelte';
  import type { PageData } from './$types';

  let { prose, binding, others }: PageData = $props();
</script>

<div class="reference stack">
  <div class="pair">
    <section class="stack" aria-labelledby="legend"><Prose html={prose.legend} /></section>
    <div class="stack">
      <section class="stack" aria-labelledby="family"><Prose html={prose.family} /></section>
      <section class="stack" aria-labelledby="binding">
        <Prose html={prose.binding} />
        <Code html={binding} />
      </section>
    </div>
  </div>
  <TransitionTable graph={graphOf(gameMachine)} />
  <Download href="./chart.svg" name="nim-state-chart.svg" label="Download the SVG" />
  <p class="cluster" id="others">
    The other charts, with every label, as pictures:
    {#each others as id (id)}<a href="./{id}-chart.svg" target="_blank">{id}</a>{/each}
  </p>
</div>

<style>
  .reference {
    margin-top: 32px;
  }

  section :global(td + td) {
    overflow-wrap: anywhere;
  }

  section + section {
    margin-top: 28px;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 24px 48px;
    margin-bottom: 24px;
  }

  a {
    padding: 4px;
  }
</style>
