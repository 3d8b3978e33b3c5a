<!-- @component The name, the page's title, and the pages that a player needs. -->
<script lang="ts">
  import { NAME } from '$lib/ui/name';
  import Links from './Links.svelte';
  import mark from './mark.svg?raw';
  import { PAGES, type Page } from './pages';

  let { current }: { current?: Page } = $props();
</script>

{#snippet name()}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- a file of this repository -->
  {@html mark}{NAME}
{/snippet}

<header>
  {#if current === PAGES.game}
    <h1 class="name">{@render name()}</h1>
    <p class="aim">The last counter wins.</p>
  {:else}
    <p class="name">{@render name()}</p>
    <h1>{current?.label}</h1>
  {/if}
  <Links label="Pages" pages={[PAGES.game, PAGES.learn, PAGES.guide, PAGES.chart]} {current} />
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.35em;
    min-height: var(--header-height);
    font-size: clamp(1.1875rem, 5.5vw, 1.375rem);
  }

  :global([data-in-dialog]) header {
    display: none;
  }

  .aim,
  h1 {
    margin-right: auto;
    color: var(--muted);
    font: italic 0.85em / 1.35 var(--serif);
  }

  .aim {
    font-size: 0.65em;
  }

  .name {
    margin: 0;
    color: inherit;
    font: 600 1em / 1.35 var(--serif);
    letter-spacing: -0.02em;
  }

  .name :global(svg) {
    width: 1em;
    height: 1em;
    vertical-align: -0.15em;
  }

  @media (--narrow) {
    .name :global(svg) {
      display: none;
    }
  }

  @media (--broad) {
    header {
      padding-top: 12px;
      font-size: 2rem;
    }
  }
</style>
