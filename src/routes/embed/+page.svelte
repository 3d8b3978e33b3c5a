<script lang="ts">
  import { plural } from '$lib/explain/words';
  import type { GameResult } from '$lib/embed/protocol';
  import Snippet from '$lib/embed/Snippet.svelte';
  import Head from '$lib/shell/Head.svelte';
  import '$lib/ui/panels.css';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import Prose from '$lib/ui/Prose.svelte';
  import type { PageProps } from './$types';
  import LiveGame from '$lib/embed/LiveGame.svelte';

  let { data }: PageProps = $props();

  let reports = $state<string[]>([]);

  function describe({ gameId, outcome, moves, opponent }: GameResult): string {
    return `nim-result: ${outcome} in ${plural(moves, 'move')} against ${opponent} (gameId ${gameId})`;
  }
</script>

<svelte:head><script src="./embed.js" defer></script></svelte:head>

<Head description="Put the game of Nim in any page, and hear its results." />
<NeedsScript what="The embedded game" />

{#snippet game(name: string, compact: boolean)}
  <LiveGame
    {name}
    {compact}
    onresult={(result) => reports.push(`${name}, ${describe(result)}`)}
    oninstall={() => reports.push(`${name}, nim-install`)}
  />
{/snippet}

<div class="column">
  <p class="lead">Paste a few lines of HTML, and this game is in your page.</p>
  {@render game('Compact game', true)}

  <section class="card stack">
    <h2>Paste this</h2>
    <Snippet label="Copy snippet" code={data.element} />
    <div class="stack aside"><Prose html={data.prose.element} /></div>
  </section>
  <section class="card stack">
    <h2>Or this plain frame</h2>
    <Snippet label="Copy iframe" code={data.iframe} />
    <div class="stack aside"><Prose html={data.prose.iframe} /></div>
  </section>

  <section class="card stack">
    <h2 id="reports">What they report</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <div role="log" tabindex="0" aria-labelledby="reports">
      {#each [...reports.entries()].reverse() as [index, report] (index)}
        <p><code>{report}</code></p>
      {:else}
        <p class="aside">Nothing yet. Finish either game on this page.</p>
      {/each}
    </div>
  </section>

  {@render game('Whole game', false)}
</div>

<style>
  /* As wide as a blog's column. */
  .column {
    display: grid;
    grid-template-columns: minmax(0, 680px);
    justify-content: center;
    gap: 20px;
  }

  .lead {
    margin: 4px 0 -6px;
    font: 1.125rem / 1.35 var(--serif);
  }

  /* A fixed height, so that a report does not move the game under it. */
  @media (--upright) {
    [role='log'] {
      height: 5rem;
      overflow-y: auto;
    }
  }
</style>
