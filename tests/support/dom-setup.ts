// Runs before each *.dom.test.ts: stands in for SvelteKit's runtime, and cleans up after each test.
import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/svelte';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import './dom-features';

vi.mock('$app/environment', () => ({ browser: true, dev: false }));

vi.mock('$app/navigation', () => ({
  pushState: (address, state) => history.pushState(state, '', address),
  replaceState: (address, state) => history.replaceState(state, '', address),
}));

vi.mock('$app/state', () => ({
  page: {
    get route() {
      return { id: location.pathname.replace(/(index)?\.html$/, '') };
    },
  },
}));

// The link to a host lasts as long as its document. Here all tests share one, so each gets a new link.
vi.mock('$lib/embed/host-link', async (original) => {
  const { hostLink } = await original();
  const links = new WeakMap();
  return {
    get hostLink() {
      if (!links.has(parent)) links.set(parent, new hostLink.constructor());
      return links.get(parent);
    },
  };
});

let errors;

beforeEach(() => {
  errors = vi.spyOn(console, 'error');
});

afterEach(() => {
  cleanup();
  const logged = [...errors.mock.calls];
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  for (const storage of [localStorage, sessionStorage]) storage.clear();
  const root = document.documentElement;
  for (const name of root.getAttributeNames()) root.removeAttribute(name);
  expect(logged).toEqual([]);
});
