import { bringIntoView, mayTakeAttention } from '$lib/ui/attention';
import { tick } from 'svelte';
import { on } from 'svelte/events';

/** What a pointer press left focused. Until Tab is used, it does not keep its own keys. */
export const pointer: { pressed: Element | null } = { pressed: null };

/** Gives the keys to Take, or to whatever a page offers in its place. */
export function focusMainButton(): void {
  pointer.pressed = null;
  document.documentElement.dataset.input ??= 'pointer';
  document.querySelector<HTMLElement>('[data-main]')?.focus({ preventScroll: true });
}

/** An attachment for the heading of a page that has just taken a table's place. */
export function takeFocus(heading: HTMLElement): void {
  // A page that has just opened is hidden until its link has been read.
  void tick().then(() => mayTakeAttention() && heading.focus({ preventScroll: true }));
}

/** Scrolls parts of the page into view, once it has been redrawn. Where they do not all fit, the last wins. */
export async function reveal(...ids: string[]): Promise<void> {
  await tick();
  for (const id of ids) bringIntoView(document.getElementById(id));
}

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
