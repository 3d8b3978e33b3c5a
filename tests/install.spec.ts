import { chromium } from '@playwright/test';
import { findBrowser } from '../src/tools/find-browser.js';
import { expect, expectAccessible, test } from './support/fixtures';
import { goOffline, NETWORK_ERRORS, offlineLine } from './support/site';

test('Chromium finds no installability error, under a path', async ({ host }) => {
  // A throwaway context counts as private browsing, where nothing can be installed.
  const context = await chromium.launchPersistentContext('', {
    executablePath: findBrowser(),
    serviceWorkers: 'allow',
  });
  try {
    const page = await context.newPage();
    await page.goto(host.url);
    await expect(offlineLine(page)).toBeVisible();
    const devtools = await context.newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });
    const { manifest, errors } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url });
  } finally {
    await context.close();
  }
});

test('Install uses an offer made before hydration, then falls back to instructions', async ({
  page,
  host,
  table,
}) => {
  // Fires as the body begins: after the head's scripts, before the bundle.
  await page.addInitScript(() => {
    window.prompts = 0;
    new MutationObserver((_, observer) => {
      if (!document.body) return;
      observer.disconnect();
      const offer = new Event('beforeinstallprompt');
      offer.prompt = async () => (prompts++, { outcome: 'dismissed' });
      dispatchEvent(offer);
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(host.url);
  await table.ready();
  await table.button('Install').click();
  expect(await page.evaluate(() => prompts)).toBe(1);
  await expect(page.getByRole('dialog')).toBeHidden();

  await table.button('Install').click();
  await expect(page.getByRole('dialog', { name: 'Install Nim' })).toContainText('browser’s menu');
  await expectAccessible(page);
  await page.keyboard.press('1');
  await table.button('Close').click();
  await expect(table.selected).toHaveCount(0);
  await expect(table.button('Install')).toBeFocused();

  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(table.button('Install')).toBeHidden();
});

test.describe('the installed app', () => {
  test.use({ serviceWorkers: 'allow', expectedErrors: NETWORK_ERRORS });

  test('hides Install, and opens pages in a dialog that the way back closes @sweep', async ({
    page,
    context,
    host,
    table,
  }) => {
    await page.addInitScript('navigator.standalone = true');
    await goOffline(page, host);
    await expect(table.button('Install')).toBeHidden();
    await table.counter(2, 4).click();
    const link = page.getByRole('link', { name: 'Guide' });
    const guide = page.getByRole('dialog', { name: 'Guide' }).frameLocator('iframe');
    for (const leave of [
      () => guide.getByRole('link', { name: 'The rules' }).press('Escape'),
      () => table.button('Close').click(),
    ]) {
      await link.click();
      await expect(guide.getByText('Nothing is fetched from anywhere else')).toBeVisible();
      await leave();
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect(link).toBeFocused();
    }
    await table.expectSelected(2, [4, 5]);
    expect(context.pages()).toHaveLength(1);
  });

  test('shows a lesson under one header, and resumes it @sweep', async ({ page, host, table }) => {
    await page.addInitScript('navigator.standalone = true');
    await page.goto(host.url);
    await table.ready();
    const open = () => page.getByRole('link', { name: 'Learn', exact: true }).click();
    const lesson = page.getByRole('dialog', { name: 'Learn' }).frameLocator('iframe');
    await open();
    await lesson.getByRole('link', { name: 'Eights' }).click();
    await expect(lesson.getByRole('banner')).toBeHidden();
    await table.button('Close').click();
    await open();
    await expect(lesson.getByText('13 loose', { exact: true })).toBeVisible();
    await lesson.locator('body').evaluate(() => (location.hash = 'step=recap'));
    await lesson.getByRole('link', { name: 'Play the game' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test.describe(() => {
  test.use({ expectedErrors: /X-Frame-Options|Failed to load/ });
  test('where the host refuses frames, the installed app gives the address @sweep', async ({
    page,
    hosts,
    table,
  }) => {
    const host = await hosts.start({
      intercept: ({ response }) => void response.setHeader('x-frame-options', 'DENY'),
    });
    await page.addInitScript('navigator.standalone = true');
    await page.goto(host.url);
    await table.ready();
    await page.getByRole('link', { name: 'Guide' }).click();
    await expect(page.getByRole('link', { name: `${host.url}guide.html` })).toBeVisible();
  });
});

test('Firefox’s installed window counts as installed @sweep', async ({ page, host, table }) => {
  await page.addInitScript(
    () => (window.matchMedia = (query) => ({ matches: query.includes('minimal-ui') })),
  );
  await page.goto(host.url);
  await table.ready();
  await expect(table.button('Install')).toBeHidden();
});
