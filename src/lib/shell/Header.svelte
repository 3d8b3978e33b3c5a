<!-- @component The name, the page's title, and the navigation that every page shares. -->
<script lang="ts">
  import mark from './mark.svg?raw';
  import { PAGES, type Page } from './pages';

  let { current }: { current?: Page } = $props();

  const pages: Page[] = Object.values(PAGES);
  const onGame = $derived(current === PAGES.game);
</script>

{#snippet name()}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- a file of this repository -->
  {@html mark}Nim
{/snippet}

<header>
  <div>
    {#if onGame}
      <h1 class="name">{@render name()}</h1>
      <p class="aim">Take the last counter to win.</p>
    {:else}
      <a class="name" href={PAGES.game.href}>{@render name()}</a>
      <h1 class="title">{current?.label}</h1>
    {/if}
  </div>
  <nav aria-label="Pages">
    {#each pages as page (page)}
      <a
        href={page.href}
        aria-label={page.label}
        aria-current={page === current ? 'page' : undefined}
        {...onGame && page !== current && { target: '_blank', rel: 'opener' }}
      >
        <span class="long">{page.label}</span><span class="short">{page.short ?? page.label}</span>
      </a>
    {/each}
  </nav>
</header>

<style>
  header,
  div,
  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
  }

  header {
    justify-content: space-between;
    gap: 0 24px;
    padding: 6px 0 2px;
  }

  div {
    gap: 0 12px;
  }

  .name {
    color: inherit;
    font: 600 1.375rem / 1.35 var(--serif);
    letter-spacing: -0.02em;
    text-decoration: none;
  }

  .name :global(svg) {
    width: 1em;
    height: 1em;
    margin-right: 0.2em;
    vertical-align: -0.15em;
  }

  .aim,
  .title {
    color: var(--muted);
    font: italic 1rem / 1.35 var(--serif);
  }

  .title {
    font-size: 1.25rem;
  }

  nav {
    flex: 1 1 100%;
    justify-content: space-between;
    gap: 0 3px;
    max-width: 40rem;
  }

  nav a {
    padding: 9px 0 11px;
    color: var(--muted);
    font-size: clamp(0.75rem, 0.45rem + 1.6vw, 0.875rem);
    text-decoration: none;
  }

  nav a:is(:hover, [aria-current]) {
    color: var(--ink);
    text-decoration-line: underline;
    text-decoration-color: var(--coral);
    text-decoration-thickness: 2px;
    text-underline-offset: 0.5em;
  }

  .long {
    display: none;
  }

  @media (min-width: 50em) {
    nav {
      flex: 0 1 auto;
      gap: 0 clamp(12px, 1.8vw, 24px);
    }
  }

  @media (min-width: 64em) {
    header {
      padding: 16px 0 14px;
    }

    .name {
      font-size: 2rem;
    }

    .aim {
      font-size: 1.125rem;
    }

    .title {
      font-size: 1.625rem;
    }

    .long {
      display: inline;
    }

    .short {
      display: none;
    }
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
