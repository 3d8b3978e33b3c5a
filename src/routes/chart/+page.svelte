<script lang="ts">
  import Bench from '$lib/chart/Bench.svelte';
  import Code from '$lib/chart/Code.svelte';
  import { inspectorMachine, SPEEDS } from '$lib/chart/machine';
  import StillChart from '$lib/chart/StillChart.svelte';
  import TransitionTable from '$lib/chart/TransitionTable.svelte';
  import { freshSeed } from '$lib/game/seed';
  import { latest, run } from '$lib/statechart/binding';
  import { createActor } from 'xstate';
  import { setupFor } from '$lib/game/settings';
  import { earlyChoice, earlySettings } from '$lib/table/early-choices';
  import Download from '$lib/shell/Download.svelte';
  import Head from '$lib/shell/Head.svelte';
  import '$lib/ui/panels.css';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import Prose from '$lib/ui/Prose.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const input = { ...setupFor(earlySettings()), seed: freshSeed(), speed: earlyChoice(SPEEDS) };
  const actor = run(createActor(inspectorMachine, { input }));
  const inspector = $derived(latest(actor));
</script>

<Head description="Inspect the XState machine that runs the game." />
<NeedsScript what="Playing beside the chart" />

<Bench {inspector} send={actor.send} drawing={data.drawing} source={data.source} />

<div class="reference stack" data-uses-arrows>
  <div class="pair">
    <section class="stack" aria-labelledby="legend"><Prose html={data.prose.legend} /></section>
    <section class="stack" aria-labelledby="binding">
      <Prose html={data.prose.binding} />
      <Code html={data.binding} />
    </section>
  </div>
  <TransitionTable graph={data.drawing} />

  <Download href="./chart.svg" name="nim-state-chart.svg" label="Download the SVG" />
  <section class="stack" aria-labelledby="others">
    <Prose html={data.prose.others} />
    <div class="charts">
      {#each data.others as { id, file, width, height, description } (id)}
        <article class="card stack" style:--width="{width}px">
          <h3>{id}</h3>
          <Prose html={data.prose[id]} />
          <p class="aside">{description} <code>{file}</code></p>
          <StillChart {id} {width} {height} />
        </article>
      {/each}
    </div>
  </section>
</div>

<style>
  .reference {
    margin-top: 32px;
  }

  section :global(td + td) {
    overflow-wrap: anywhere;
  }

  [aria-labelledby='others'] {
    margin-top: 28px;
  }

  .charts {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
  }

  article {
    flex: 1 1 max(20rem, var(--width) + 3rem);
    min-width: 0;
  }

  code {
    overflow-wrap: anywhere;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 24px 48px;
    margin-bottom: 24px;
  }
</style>
