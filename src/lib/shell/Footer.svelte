<script lang="ts">
  import type { Snippet } from 'svelte';
  import Links from './Links.svelte';
  import { PAGES, type Page } from './pages';

  let { current, children }: { current?: Page; children: Snippet } = $props();
</script>

<footer class="aside not-compact not-printed" id="foot">
  <div>
    <Links
      label="More pages"
      pages={[PAGES.study, PAGES.theory, PAGES.chart, PAGES.embed]}
      {current}
    />
  </div>
  <p class="pebbled">Ready to play offline</p>
  {@render children()}
</footer>

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 32px;
    min-height: calc(var(--footer-height) - 1.75rem);
    margin-top: 1.75rem;
    padding-bottom: 8px;
    border-top: 1px solid var(--line);
  }

  div {
    flex: 1 1 20rem;
  }

  /* Its space is kept; register.head.ts marks the root once the worker holds every file. */
  p {
    margin-right: auto;
    visibility: hidden;
  }

  :global([data-offline-ready]) p {
    visibility: visible;
  }

  /* A frame has no worker. The game must fit the 1160px that hosts were told to give it. */
  :global([data-framed]) p {
    display: none;
  }

  :global([data-framed]) footer {
    margin-top: 0;
  }
</style>
