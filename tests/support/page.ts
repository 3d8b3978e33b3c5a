import { cleanup, render } from '@testing-library/svelte';
import { vi } from 'vitest';
import { DomTable } from './dom-table';
import Site from './Site.svelte';

export { alerts, field, fill, listed, words } from './dom-table';

const pages = import.meta.glob('../../src/routes/**/+page.svelte', { import: 'default' });
const loads = import.meta.glob('../../src/routes/**/+page.server.ts', { import: 'load' });
const loaded = new Map();

async function routeAt(pathname) {
  const page = `../../src/routes${pathname.replace(/(\/index)?\.html$/, '')}/+page`;
  if (!loaded.has(page)) {
    const load = await loads[`${page}.server.ts`]?.();
    loaded.set(page, { Page: await pages[`${page}.svelte`](), data: await load?.() });
  }
  return loaded.get(page);
}

/** A page's table, and the browser's buttons around it. */
class Page extends DomTable {
  /** The text that the page last put on the clipboard. */
  copied;

  /** The address, as `openPage` takes it. */
  address = () => location.href.slice(`${location.origin}/`.length);

  async reload() {
    const { Page, data } = await routeAt(location.pathname);
    cleanup();
    // All pages share one window, so end any wait for a doubled press.
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
    vi.useFakeTimers({ now: 0 });
    render(Site, { Page, data: structuredClone(data) });
    await this.wait(0);
  }

  /** Goes to another fragment of the open page. */
  async follow(fragment) {
    location.hash = fragment;
    await this.wait(1);
  }

  /** Back, within the open page. */
  async back() {
    history.back();
    await this.wait(1);
  }

  async resize(width) {
    vi.stubGlobal('innerWidth', width);
    window.dispatchEvent(new Event('resize'));
    await this.wait(0);
  }
}

/**
 * Renders the page at an address such as `study.html#rows=3,5`, in place of any other.
 * `seed` is the one that the page draws, and time passes only in `wait`.
 */
export async function openPage(address = 'index.html', { seed = 1 } = {}) {
  cleanup();
  vi.useRealTimers();
  vi.spyOn(Math, 'random').mockReturnValue(seed / 2 ** 32);
  history.pushState(null, '', new URL(address, location.origin));
  const page = new Page();
  // user-event has a clipboard, but reading it needs real timers.
  vi.spyOn(navigator.clipboard, 'writeText').mockImplementation(async (text) => {
    page.copied = text;
  });
  await page.reload();
  return page;
}
