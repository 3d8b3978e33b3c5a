<!-- @component The status, and a row of buttons. None of them moves during a game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { status, children }: { status: Snippet; children: Snippet } = $props();
</script>

<div class="controls" id="controls">
  {@render status()}
  <div class="buttons">{@render children()}</div>
</div>

<style>
  .controls {
    z-index: 2;
    background: var(--paper);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .buttons > :global(*) {
    flex: auto;
    min-height: var(--button-height);
    padding-inline: var(--button-padding);
    font-size: var(--button-size);
  }

  .buttons > :global(.take) {
    flex: 9 1 var(--take-width);
    align-items: center;
    padding-inline: 4px;
  }
</style>
