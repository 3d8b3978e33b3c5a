<script lang="ts">
  import { plural } from '$lib/explain/words';
  import type { GameResult } from '$lib/embed/protocol';
  import Snippet from '$lib/embed/Snippet.svelte';
  import Head from '$lib/shell/Head.svelte';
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

<Head
  title="Embedding · Nim"
  description="Put the game of Nim in any page, and hear its results."
/>
<NeedsScript what="The embedded game" />

<div class="pair">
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
        <p class="aside">Nothing yet. Finish either game below.</p>
      {/each}
    </div>
  </section>

  {#each ['First game', 'Second game'] as name (name)}
    <LiveGame
      {name}
      onresult={(result) => reports.push(`${name}, ${describe(result)}`)}
      oninstall={() => reports.push(`${name}, nim-install`)}
    />
  {/each}
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 24px;
  }

  .card {
    grid-column: 1 / -1;
  }

  /* A fixed height, so that a report does not move the games. */
  [role='log'] {
    height: 5rem;
    overflow-y: auto;
  }
</style>
