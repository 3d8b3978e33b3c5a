<!-- @component The study table's own keys, and its hold on the whole screen. -->
<script lang="ts">
  import { gameKey, isTyping } from '$lib/table/keys';
  import type { StudyEvent } from './machine';

  interface Props {
    send: (event: StudyEvent) => void;
    tableOnly: boolean;
    selected: boolean;
  }

  let { send, tableOnly, selected }: Props = $props();

  /** What a presenter's clicker sends. */
  const CLICKER: Record<string, 'UNDO' | 'REDO'> = { PageUp: 'UNDO', PageDown: 'REDO' };

  function onkeydown(event: KeyboardEvent): void {
    const { key, code, shiftKey } = event;
    const command = (event.ctrlKey || event.metaKey) && !event.altKey && !isTyping(event);
    // On a layout without Latin letters, the key's place decides.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    const click = tableOnly && CLICKER[key];
    if (click) send({ type: click });
    else if (command && (letter === 'Z' || letter === 'Y')) {
      send({ type: letter === 'Y' || shiftKey ? 'REDO' : 'UNDO' });
    } else if (gameKey(event) === 0) send({ type: 'UNDO' });
    // Escape has just been used, if it cleared a selection.
    else if (key === 'Escape' && tableOnly && !event.defaultPrevented) send({ type: 'SHOW_PAGE' });
    else return;
    event.preventDefault();
  }

  // In full screen, the browser keeps Escape for itself.
  function onfullscreenchange(): void {
    if (tableOnly && !document.fullscreenElement) send({ type: selected ? 'CLEAR' : 'SHOW_PAGE' });
  }

  $effect(() => {
    const root = document.documentElement;
    root.toggleAttribute('data-table-only', tableOnly);
    // An iPhone or a frame has no full screen, and there the table fills the window.
    if (tableOnly && document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  });
</script>

<svelte:document {onkeydown} {onfullscreenchange} />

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
