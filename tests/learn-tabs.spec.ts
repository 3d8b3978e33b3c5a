// Learn's records across tabs and frames, in a browser that partitions storage as people's do.
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../src/tools/find-browser.js';
import { framedTable, openHost } from './support/embedding';
import { expect, test } from './support/fixtures';
import { moverWins } from './support/oracle';
import { Table } from './support/table';
import { expectToClose, link, openTab } from './support/tabs';
import config from './playwright.config';

const { launchOptions } = config.use;
// The last such flag replaces Playwright's own, which turns partitioning off.
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, '--disable-features=Translate'],
  },
});

const SET = '#help=off&rows=3,4,5&rows=1,2,3';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function slip(tab, fragment) {
  await tab.evaluate((fragment) => (location.hash = fragment), fragment);
  await expect(button(tab, 'Go first')).toBeVisible();
  await button(tab, moverWins(await new Table(tab).rows()) ? 'Go second' : 'Go first').click();
  await expect(tab.getByRole('img', { name: 'Wrong' })).toBeVisible();
}

test('a slip in a second tab holds after that tab is closed', async ({ page, context, host }) => {
  await page.goto(`${host.url}learn.html#step=test`);
  await expect(button(page, 'Go first')).toBeVisible();
  await link(page, 'Game').click();
  await new Table(page).ready();
  const tab = await openTab(context, link(page, 'Learn'));
  await slip(tab, '#step=test');
  await tab.close();
  await expect(button(await openTab(context, link(page, 'Learn')), 'New test')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'New test')).toBeVisible();
});

test('from an embedded game, Game closes a tab with results, and the next tab asks @sweep', async ({
  page,
  context,
  hosts,
  host,
}) => {
  await openHost(
    page,
    hosts,
    `<script src="${host.url}embed.js"></script><nim-game></nim-game>`,
    'localhost',
  );
  const game = await framedTable(page);
  const tab = await openTab(context, link(game.scope, 'Learn'));
  await slip(tab, '#step=test');
  await slip(tab, SET);
  await expectToClose(tab, 'Game');
  const next = await openTab(context, link(game.scope, 'Learn'));
  await expect(button(next, 'New test')).toBeVisible();
  await next.goto(`${host.url}learn.html${SET}&position=end`);
  await button(next, 'Go on').click();
  await expect(next.getByRole('cell', { name: 'Not finished, after a slip' })).toBeVisible();
});

test('two frames on one page keep each other’s results @sweep', async ({ page, hosts, host }) => {
  const frame = (rows) =>
    `<iframe src="${host.url}learn.html#rows=${rows}" width="600" height="640"></iframe>`;
  await openHost(page, hosts, frame('1,2') + frame('1,3'));
  const frames = [0, 1].map((at) => page.locator('iframe').nth(at).contentFrame());
  for (const frame of frames) await button(frame, 'Go second').click();
  await page.reload();
  for (const frame of frames) {
    await button(frame, 'Go on').click();
    await button(frame, 'Results').click();
    await expect(frame.getByRole('cell', { name: 'Not finished, after a slip' })).toBeVisible();
  }
});

// Playwright cannot follow a page into the back/forward cache.
const cached = test.extend({
  visit: async ({ hosts }, use) => {
    const site = await hosts.start({ cacheControl: 'no-cache' });
    const files = new Map([['/index.html', `<a href="${site.url}learn.html${SET}">Homework</a>`]]);
    const classPage = (await hosts.start({ files })).url.replace('127.0.0.1', 'localhost');
    const browser = await puppeteer.launch({
      executablePath: findBrowser(),
      args: ['--no-sandbox'],
    });
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(() =>
      addEventListener('pageshow', ({ persisted }) => (window.restored = persisted)),
    );
    const press = (name) => page.locator(`::-p-aria(${name})`).click();
    const follow = (name) => Promise.all([page.waitForNavigation(), press(name)]);
    async function back(steps) {
      await Promise.all([page.waitForNavigation(), page.evaluate((by) => history.go(-by), steps)]);
      await page.waitForFunction(() => window.restored);
    }
    await use({ browser, page, site, classPage, press, follow, back });
    await browser.close();
  },
});

cached(
  'a page that Back restores asks, and then shows the newer results @sweep',
  async ({ visit }) => {
    const { page, classPage, press, follow, back } = visit;
    await page.goto(classPage);
    await follow('Homework');
    for (const name of ['Go second', 'Results']) await press(name);
    await page.waitForSelector('::-p-text(after a slip)');
    await page.type('input', 'Zoë');
    await page.goto(`${classPage}?again`);
    await follow('Homework');
    await press('Start afresh');
    await press('Skip');
    await page.waitForSelector('::-p-text(Position 2 of 2)');
    await back(2);
    await press('Go on');
    const total = await page.waitForSelector('::-p-text(Out of 2)');
    expect(await total.evaluate((line) => line.textContent)).toBe(
      'Out of 2: 1 skipped; 1 not yet tried.',
    );
    expect(await page.$eval('input', ({ value }) => value)).toBe('');
  },
);

cached('no other tab ends a game that waits behind Back @sweep', async ({ visit }) => {
  const { browser, page, site, classPage, press, back } = visit;
  await page.goto(site.url);
  await page.waitForSelector('[data-phase]:not([data-loading])');
  for (const name of ['Row 1, counter 1', 'Take 3 counters']) await press(name);
  await page.waitForSelector('::-p-text(Computer took)');
  await page.goto(classPage);
  await (await browser.newPage()).goto(`${site.url}guide.html`);
  await page.bringToFront();
  await back(1);
  expect(await page.$eval('ol', (list) => list.textContent)).toContain('You took 3 from row 1');
});
