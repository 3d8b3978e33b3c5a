// Redraws the PNG icons from static/icon.svg, and the README's picture from the built game.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.js';

const rounded = readFileSync('static/icon.svg', 'utf8');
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

const page = await browser.newPage({
  viewport: { width: 1120, height: 670 },
  deviceScaleFactor: 1.5,
  reducedMotion: 'reduce',
});
await page.addInitScript('Math.random = () => 0.4');
await page.goto(pathToFileURL('build/index.html').href);
await page.getByText('A little strategy hint').click();
await page.getByRole('button', { name: 'Row 1, counter 3' }).click();
await page.keyboard.press('Enter');
await page.getByRole('listitem').nth(1).waitFor();
await page.getByRole('button', { name: 'Row 3, counter 7' }).click();
await page.screenshot({ path: 'docs/game.png' });

await browser.close();
