import { on } from 'svelte/events';

/** Calls `rescue` whenever the element that had focus is removed. Returns the way to stop. */
export function whenFocusIsLost(rescue: () => void): () => void {
  let focused: Element | null = document.activeElement;
  const stopListening = on(document, 'focusin', () => (focused = document.activeElement));
  const removals = new MutationObserver(() => {
    if (focused?.isConnected !== false) return;
    focused = null;
    // A framed game must not take focus back from its host.
    if (document.hasFocus()) rescue();
  });
  removals.observe(document.body, { childList: true, subtree: true });
  return () => {
    stopListening();
    removals.disconnect();
  };
}
