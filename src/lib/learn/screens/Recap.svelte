<script lang="ts">
  import { takeFocus } from '$lib/table/focus';
  import Prose from '$lib/ui/Prose.svelte';

  let { html }: { html: string } = $props();
</script>

<section aria-labelledby="recap">
  <h2 id="recap" tabindex="-1" data-main {@attach takeFocus}>How to win</h2>
  <Prose {html} />
</section>

<style>
  section {
    display: grid;
    align-content: start;
    max-width: 44rem;
    gap: 0.45em;
    font-size: var(--note-size);
    line-height: 1.35;
  }

  h2 {
    font-size: 1.6em;
  }

  section :global(h3) {
    font-size: 1.2em;
  }

  section :global(ol) {
    padding: 0.6em 0.8em 0.6em 2.2em;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
    font-weight: 600;
  }

  section :global(ul) {
    padding-left: 1.1em;
  }

  section :global(li + li) {
    margin-top: 0.3em;
  }

  section :global(.aside) {
    flex: 1 1 8rem;
  }
</style>
