import { pushState, replaceState } from '$app/navigation';
import { onMount, tick } from 'svelte';
import { on } from 'svelte/events';
import { linkIn } from './location';
import { damageWords } from './parts';

export function addressWith(fragment: string): string {
  const queryIsLink = linkIn({ hash: '', search: location.search });
  return new URL(
    queryIsLink ? location.href.replace(/[?#].*/, '') + fragment : fragment,
    location.href,
  ).href;
}

interface Mirror {
  /** The page's state, as a fragment. */
  current: () => string;
  /** Sets the page's state from a link. `rewrite` asks for the address to be written at once. */
  open: (link: string) => { problems: readonly string[]; rewrite?: boolean };
  /** Whether Back should return to this fragment, once the state has changed. */
  isStep?: (fragment: string) => boolean;
}

/** A damaged link stays in the address, with its notice, until a person acts. */
export interface Damage {
  readonly notice: string;
  /** Call it for anything that a person does. */
  dismiss: () => void;
}

/** Keeps the address's fragment and a page's state the same, in both directions. */
export function mirrorFragment({ current, open, isStep }: Mirror): Damage {
  let notice = $state('');
  // The address stays as it arrived until the state differs from this.
  let shown: string | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function follow(): void {
    clearTimeout(retry);
    const { problems, rewrite } = open(linkIn(location));
    notice = damageWords(problems);
    shown = notice ? undefined : current();
    // After the browser has scrolled to any anchor.
    if (rewrite) retry = setTimeout(() => write(replaceState));
  }

  /** Browsers limit how often an address may change. Chromium ignores the call; Safari throws. */
  function write(change: typeof pushState): void {
    clearTimeout(retry);
    if (shown === undefined) return;
    const address = addressWith(shown);
    try {
      if (location.href !== address) change(address, {});
    } catch {
      // Tried again below.
    }
    if (location.href !== address) retry = setTimeout(() => write(change), 1000);
  }

  onMount(() => {
    follow();
    // unread-link.head.ts set this, and the page now shows the link's own place.
    void tick().then(() => delete document.documentElement.dataset.unreadLink);
    // Not hashchange: going back to a link with ? changes more than the fragment.
    return on(window, 'popstate', follow);
  });

  $effect(() => {
    if (notice || current() === shown) return;
    // A damaged link is replaced by its repair.
    const change = shown !== undefined && isStep?.(shown) ? pushState : replaceState;
    shown = current();
    write(change);
  });

  return {
    get notice() {
      return notice;
    },
    dismiss: () => (notice = ''),
  };
}
