import puppeteer from 'puppeteer-core';
import { findBrowser } from '../src/tools/find-browser.js';
import { framedTable, openHost } from './support/embedding';
import { expect, test } from './support/fixtures';
import { expectToClose, link, openTab } from './support/tabs';

test('every way back closes the second tab, and the game is untouched', async ({
  page,
  context,
  game,
}) => {
  await game.counter(2, 4).click();
  for (const [opened, way, options] of [
    ['Guide', 'Game'],
    ['Guide', 'Back to the game'],
    ['Study table', 'Game'],
    ['State chart', 'Game'],
    ['Guide', 'Game', { button: 'middle' }],
  ]) {
    await expectToClose(await openTab(context, link(page, opened), options), way);
  }
  await game.expectSelected(2, [4, 5]);
});

test('the way back holds from a later page, and for an embedded game @sweep', async ({
  page,
  context,
  hosts,
  host,
}) => {
  await openHost(page, hosts, `<script src="${host.url}embed.js"></script><nim-game></nim-game>`);
  const game = await framedTable(page);
  const tab = await openTab(context, link(game.scope, 'Guide'));
  await link(tab.getByRole('navigation', { name: 'More pages' }), 'Theory').click();
  await expect(tab).toHaveTitle('Theory · Nim');
  await expectToClose(tab, 'Game');
});

test('where the game has gone, the way back starts a new one @sweep', async ({
  page,
  context,
  hosts,
  game,
}) => {
  await game.ready();
  const tab = await openTab(context, link(page, 'Guide'));
  await openHost(page, hosts, 'Another site');
  await link(tab, 'Game').click();
  await expect(tab.getByText('15 counters left')).toBeVisible();
});

// Playwright makes every tab say that it is visible.
test('with two games and three tabs open, the way back shows its own game @sweep', async ({
  host,
}) => {
  const browser = await puppeteer.launch({ executablePath: findBrowser(), args: ['--no-sandbox'] });
  async function follow(game, name) {
    await game.bringToFront();
    const opened = new Promise((done) => game.once('popup', done));
    await game.locator(`header ::-p-aria(${name})`).click();
    return opened;
  }
  try {
    const games = [await browser.newPage(), await browser.newPage()];
    const guides = [];
    for (const game of games) {
      await game.bringToFront();
      await game.goto(host.url);
      await game.waitForSelector('[data-phase]:not([data-loading])');
      guides.push(await follow(game, 'Guide'));
    }
    await follow(games[0], 'Learn');
    for (const [at, guide] of guides.entries()) {
      await guide.bringToFront();
      const way = await guide.waitForSelector('header nav a');
      const closed = new Promise((done) => guide.once('close', done));
      await way.evaluate((link) => void setTimeout(() => link.click()));
      await closed;
      await expect.poll(() => games[at].evaluate(() => document.visibilityState)).toBe('visible');
    }
  } finally {
    await browser.close();
  }
});
