<!-- @component While it is mounted, the page has the whole screen, kept awake, and no header or footer. -->
<script lang="ts">
  import { onMount } from 'svelte';

  const locks: Promise<WakeLockSentinel | undefined>[] = [];
  let pressed = false;
  let filled: Promise<void> | undefined;

  // A browser drops the lock whenever the page is hidden. Plain HTTP has none, and a frame is refused.
  function keepAwake(): void {
    if (!document.hidden) locks.push(navigator.wakeLock?.request('screen').catch(() => undefined));
  }

  // An iPhone or a frame has no full screen, and there the table fills the window.
  function fillScreen(): void {
    if (document.fullscreenEnabled)
      filled ??= document.documentElement.requestFullscreen().catch(() => (filled = undefined));
  }

  /** Full screen, and Safari's lock, are granted only after a press, and a link brings none. */
  function onpress(): void {
    fillScreen();
    if (!pressed) keepAwake();
    pressed = true;
  }

  onMount(() => {
    keepAwake();
    const root = document.documentElement;
    root.dataset.tableOnly = '';
    fillScreen();
    return () => {
      for (const lock of locks) void lock?.then((held) => held?.release());
      delete root.dataset.tableOnly;
      void filled?.then(() => document.fullscreenElement && document.exitFullscreen());
    };
  });
</script>

<svelte:document onvisibilitychange={keepAwake} onclick={onpress} onkeydown={onpress} />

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
