<script lang="ts">
  import { takeFocus } from '$lib/table/focus';
  import Prose from '$lib/ui/Prose.svelte';

  let { html }: { html: string } = $props();
</script>

<section class="to-read" aria-labelledby="recap">
  <h2 id="recap" tabindex="-1" data-main {@attach takeFocus}>How to win</h2>
  <Prose {html} />
</section>

<style>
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
