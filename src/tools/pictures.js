// Redraws the PNG icons, the picture for a link's preview, and the README's pictures, from the built site.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.js';

const rounded = readFileSync('build/icon.svg', 'utf8');
// The system cuts these to its own shape; the pebbles lie within the safe circle.
const square = rounded.replace(/ rx="112"/, '');

const browser = await chromium.launch({ executablePath: findBrowser() });

for (const [name, size, svg] of /** @type {const} */ ([
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, square],
  ['apple-touch-icon', 180, square],
])) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${svg}`);
  await page.screenshot({ path: `static/${name}.png`, omitBackground: true });
}

/** @type {(address: string, options: import('@playwright/test').BrowserContextOptions) => Promise<import('@playwright/test').Page>} */
const open = async (address, options) => {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  await page.goto(`${pathToFileURL('build')}/${address}`);
  await page.locator('[data-loading]').waitFor({ state: 'detached' });
  return page;
};

const WIN = 'Play to a win';

/**
 * Follows the hint to the end of the game.
 * @type {(page: import('@playwright/test').Page) => Promise<void>}
 */
const win = async (page) => {
  const waiting = page.locator('[data-phase=selecting], [data-phase=gameOver]');
  while ((await waiting.getAttribute('data-phase')) === 'selecting') {
    const [, count, row] =
      /Take (\d) from row (\d)/.exec(`${await page.textContent('details')}`) ?? [];
    await page.tap(`[data-row="${Number(row) - 1}"] [data-counter="${count}"]`);
    await page.tap('[data-main]');
  }
};

/**
 * One page on a phone, after pressing the controls with these words.
 * @type {(address: string, colorScheme: 'light' | 'dark', ...presses: string[]) => Promise<string>}
 */
const phone = async (address, colorScheme, ...presses) => {
  const page = await open(address, {
    viewport: { width: 390, height: 664 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    colorScheme,
  });
  for (const words of presses) {
    if (words === WIN) await win(page);
    else
      await page
        .getByRole('radio', { name: words })
        .or(page.locator('summary', { hasText: words }))
        .tap();
  }
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
};

const phones = [
  await phone('index.html', 'light', 'A little strategy hint'),
  await phone('index.html', 'dark', 'Perfect', WIN),
  await phone('learn.html#step=beat-perfect', 'light'),
];
const sheet = await browser.newPage({
  viewport: { width: 1240, height: 672 },
  deviceScaleFactor: 1.5,
});
await sheet.setContent(`<style>
  body { display: flex; justify-content: space-between; margin: 2px }
  img { width: 390px; border: 2px solid gray; border-radius: 16px }
</style>${phones.join('')}`);
await sheet.screenshot({ path: 'docs/screens.png', omitBackground: true });

const preview = await open('index.html', { viewport: { width: 1200, height: 630 } });
await preview.addStyleTag({
  content: `.tray { position: fixed !important; inset: 30px; z-index: 3; --largest-cell: 132px; --room: 560px }
    body { visibility: hidden } .tray { visibility: visible }`,
});
await preview.screenshot({ path: 'static/preview.png' });

const inspector = await open('chart.html#rows=3,5,7&seats=person,casual&moves=1from1&seed=3', {
  viewport: { width: 1366, height: 650 },
  deviceScaleFactor: 1.25,
});
await inspector.locator('[data-phase=selecting]').waitFor();
await inspector.getByRole('button', { name: 'Row 1, counter 1' }).click();
await inspector.mouse.move(0, 0);
await inspector.screenshot({ path: 'docs/inspector.png' });

await browser.close();
