<!-- @component While it is mounted, the page has the whole screen, kept awake, and no header or footer. -->
<script lang="ts">
  import { onMount } from 'svelte';

  /** In full screen, the browser keeps Escape for itself, and only leaves. */
  let { onescape }: { onescape: () => void } = $props();

  let awake: Promise<WakeLockSentinel | undefined> | undefined;

  // A browser drops the lock whenever the page is hidden. Plain HTTP has none, and a frame is refused.
  function keepAwake(): void {
    if (!document.hidden) awake = navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  onMount(() => {
    keepAwake();
    const root = document.documentElement;
    root.dataset.tableOnly = '';
    // An iPhone or a frame has no full screen, and there the table fills the window.
    if (document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
    return () => {
      void awake?.then((lock) => lock?.release());
      delete root.dataset.tableOnly;
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  });
</script>

<svelte:document
  onvisibilitychange={keepAwake}
  onfullscreenchange={() => document.fullscreenElement || onescape()}
/>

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
