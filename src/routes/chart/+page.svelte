<script lang="ts">
  import Bench from '$lib/chart/Bench.svelte';
  import Code from '$lib/chart/Code.svelte';
  import { Inspector } from '$lib/chart/inspector.svelte';
  import Legend from '$lib/chart/Legend.svelte';
  import TransitionTable from '$lib/chart/TransitionTable.svelte';
  import { freshSeed } from '$lib/game/actor';
  import { setupFor } from '$lib/game/settings';
  import { earlySettings } from '$lib/table/early-choices';
  import Download from '$lib/shell/Download.svelte';
  import Head from '$lib/shell/Head.svelte';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const inspector = new Inspector({ ...setupFor(earlySettings()), seed: freshSeed() });
</script>

<Head title="State chart · Nim" description="Inspect the XState machine that runs the game." />
<NeedsScript what="Playing beside the chart" />

<Bench {inspector} drawing={data.drawing} source={data.source} />

<div class="reference stack" data-uses-arrows>
  <div class="pair">
    <Legend />
    <section class="stack" aria-labelledby="binding">
      <h2 id="binding">From XState to Svelte</h2>
      <p>
        The game page runs this machine as an XState actor. These lines are all that binds it to
        Svelte: components read the snapshot, and send events back.
      </p>
      <Code html={data.binding} />
    </section>
  </div>
  <TransitionTable graph={data.drawing} />

  <Download href="./chart.svg" name="nim-state-chart.svg" label="Download the SVG" />
</div>

<style>
  .reference {
    margin-top: 32px;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 24px 48px;
    margin-bottom: 24px;
  }
</style>
