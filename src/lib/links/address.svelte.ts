import { onMount, tick } from 'svelte';
import { on } from 'svelte/events';
import { linkIn } from './location';

export function addressWith(fragment: string): string {
  const queryIsLink = linkIn({ hash: '', search: location.search });
  return new URL(queryIsLink ? location.pathname + fragment : fragment, location.href).href;
}

interface Mirror {
  /** The page's state, as a fragment. With none, the address is left as it is. */
  current: () => string | undefined;
  /** Sets the page's state from a link. Returns true if the address should be rewritten at once. */
  open: (link: string) => unknown;
  /** Replaces the address, or adds it as a step for Back. */
  change: (address: string, state: object) => void;
}

/** Keeps the address's fragment and a page's state the same, in both directions. */
export function mirrorFragment({ current, open, change }: Mirror): void {
  // The address stays as it arrived, even damaged, until something changes.
  let shown: string | undefined;
  let followed: string;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function follow(): void {
    if (followed === location.href) return;
    followed = location.href;
    clearTimeout(retry);
    const rewrite = open(linkIn(location));
    shown = current();
    // After the browser has scrolled to any anchor.
    if (rewrite) retry = setTimeout(write);
  }

  /** Browsers limit how often an address may change. Chromium ignores the call; Safari throws. */
  function write(): void {
    clearTimeout(retry);
    if (shown === undefined) return;
    const address = addressWith(shown);
    try {
      if (location.href !== address) change(address, {});
    } catch {
      // Tried again below.
    }
    followed = location.href;
    if (location.href !== address) retry = setTimeout(write, 1000);
  }

  onMount(() => {
    follow();
    // unread-link.head.ts set this, and the page now shows the link's own place.
    void tick().then(() => delete document.documentElement.dataset.unreadLink);
    // Not hashchange: going back to a link with ? changes more than the fragment.
    return on(window, 'popstate', follow);
  });

  $effect(() => {
    if (current() === shown) return;
    shown = current();
    write();
  });
}
