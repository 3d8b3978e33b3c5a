<!-- @component Links to pages. From the game, PageOpener opens them so that the game is kept. -->
<script lang="ts">
  import { PAGES, type Page } from './pages';

  let { label, pages, current }: { label: string; pages: Page[]; current?: Page } = $props();
</script>

<nav class="not-printed" aria-label={label}>
  {#each pages as page (page)}
    {const keepsGame = $derived(current === PAGES.game && page !== current)}
    <a
      href={page.href}
      class={{ 'not-compact': page !== PAGES.guide, movable: page === PAGES.chart }}
      aria-current={page === current ? 'page' : undefined}
      target={keepsGame ? '_blank' : undefined}
      rel={keepsGame ? 'opener' : undefined}
    >
      {page.label}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(8px, 8vw - 17px, 24px);
  }

  a {
    padding: 12px 0;
    color: var(--muted);
    font-size: clamp(0.75rem, 0.25rem + 2.6vw, 0.875rem);
    line-height: 1.45;
    text-decoration: none;
  }

  a:is(:hover, [aria-current]) {
    color: var(--ink);
    text-decoration-line: underline;
    text-decoration-color: var(--coral);
    text-decoration-thickness: 2px;
    text-underline-offset: 0.5em;
  }

  /* This link is in both lists. It shows in the header where that has room, or else in the footer. */
  :global(header) .movable {
    display: none;
  }

  @media (--wide) {
    :global(header) .movable {
      display: block;
    }

    :global(html:not([data-in-dialog]) footer) .movable {
      display: none;
    }
  }
</style>
