<!-- @component While it is mounted, the page has the whole screen, and no header or footer. -->
<script lang="ts">
  import { onMount } from 'svelte';

  /** In full screen, the browser keeps Escape for itself, and only leaves. */
  let { onescape }: { onescape: () => void } = $props();

  onMount(() => {
    const root = document.documentElement;
    root.dataset.tableOnly = '';
    // An iPhone or a frame has no full screen, and there the table fills the window.
    if (document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
    return () => {
      delete root.dataset.tableOnly;
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  });
</script>

<svelte:document onfullscreenchange={() => document.fullscreenElement || onescape()} />

<style>
  :global([data-table-only]) {
    font-size: max(100%, min(1.96vw, 2.78vh));
  }

  :global([data-table-only] body) {
    max-width: none;
  }

  :global(:root[data-table-only] :is(header, footer)) {
    display: none;
  }
</style>
