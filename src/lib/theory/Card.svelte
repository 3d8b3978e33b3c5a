<!-- @component One card: prose beside something to try. -->
<script lang="ts">
  import Prose from '$lib/ui/Prose.svelte';
  import type { Snippet } from 'svelte';

  let { id, prose, children }: { id: string; prose?: string; children: Snippet } = $props();
</script>

<section class="card" {id} aria-labelledby="{id}-name">
  <div class="stack">
    <Prose html={prose} />
  </div>
  <div class="stack">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 20px 44px;
    margin: 4px 0 24px;
    padding: clamp(14px, 3.4vw, 32px);
    scroll-margin: 12px;
  }

  section:target {
    border-color: var(--accent);
  }

  section :global(h2) {
    margin: 2px 0;
    font-size: 1.5rem;
  }

  section :global(h2 a) {
    color: inherit;
    text-decoration: none;
  }

  section :global(.headline) {
    margin: 0;
    color: var(--accent);
    font: italic 1.0625rem / 1.4 var(--serif);
  }

  @media print {
    section {
      display: block;
      padding: 0;
      border: 0;
    }
  }
</style>
