import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startHost } from './host';
import { Table } from './table';

export { expect };
export { sweepUnless } from './sweep';

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** Console errors that a test provokes on purpose. */
  expectedErrors: [null, { option: true }],

  /** The seed that each page draws. */
  seed: [1, { option: true }],

  /** Starts hosts that stop with the test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the destructuring
  hosts: async ({}, use) => {
    const started = [];
    const start = async (options) => started[started.push(await startHost(options)) - 1];
    await use({ start, started });
    await Promise.all(started.map((host) => host.stop()));
  },

  host: async ({ hosts }, use) => use(await hosts.start({ base: '/a/b/' })),

  // Every test has seeded randomness, and fails on an error or a request to another origin.
  context: async ({ context, hosts, expectedErrors, seed }, use) => {
    const faults = [];
    await context.addInitScript((seed) => (Math.random = () => seed / 2 ** 32), seed);
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error' && !expectedErrors?.test(message.text())) {
        faults.push(`${message.text()} (${message.location().url})`);
      }
    });
    context.on('request', (request) => {
      const { port } = new URL(request.url());
      const ours = hosts.started.some(({ origin }) => origin.endsWith(`:${port}`));
      if (!ours) faults.push(`Request to ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },

  /** The page's table, under a clock that moves only when told. */
  table: async ({ page }, use) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await use(new Table(page));
  },

  /** The game page, loaded. */
  game: async ({ page, host, table }, use) => {
    await page.goto(host.url);
    await table.ready();
    await use(table);
  },
});

/** Alerts are always in the page. These are the ones that say something. */
export const alerts = (scope) => scope.getByRole('alert').filter({ hasText: /\S/ });

/** Runs axe in light and dark. */
export async function expectAccessible(page) {
  // axe needs timers, so it gets its own while the game's stay paused.
  await page.evaluate(() => {
    window.pausedTimeout = window.setTimeout;
    window.setTimeout = (run) => void scheduler.postTask(run);
  });
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .options({ iframes: false, preload: false, resultTypes: ['violations'] });
    // Only the colours differ in the dark.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found).toEqual([]);
  }
  await page.evaluate(() => void (window.setTimeout = window.pausedTimeout));
}

/** Sets the browser's own text size, in percent. A style on the root would not change a query in em. */
export async function setTextSize(page, size) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', {
    fontSizes: { standard: Math.round(0.16 * size), fixed: Math.round(0.13 * size) },
  });
}

export async function expectNoSidewaysScroll(page) {
  const { width } = page.viewportSize();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    width,
  );
}
