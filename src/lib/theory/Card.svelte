<!-- @component One card: prose beside something to try. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Prose, { type CardId } from './Prose.svelte';

  let { id, children }: { id: CardId; children: Snippet } = $props();
</script>

<section class="card" {id} aria-labelledby="{id}-name">
  <div class="stack">
    <Prose {id} />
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

  @media print {
    section {
      display: block;
      padding: 0;
      border: 0;
    }
  }
</style>
