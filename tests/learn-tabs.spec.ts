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

test('a tab that the game opens holds no results, and Back finds them', async ({
  page,
  context,
  host,
}) => {
  await page.goto(`${host.url}learn.html`);
  await slip(page, SET);
  await link(page, 'Game').click();
  await new Table(page).ready();
  for (const first of ['Learn', 'Guide']) {
    const tab = await openTab(context, link(page, first));
    await tab.goto(`${host.url}learn.html${SET}&position=end`);
    await expect(tab.getByText('Out of 2: 2 not yet tried.')).toBeVisible();
    await expectToClose(tab, 'Game');
  }
  await page.goBack();
  await link(page, 'Results').click();
  await expect(page.getByRole('cell', { name: 'Not finished, after a slip' })).toBeVisible();
});

test('from an embedded game, no link closes a tab that holds results', async ({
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
  await expectToClose(tab, 'Game');
  const next = await openTab(context, link(game.scope, 'Learn'));
  await expect(button(next, 'New test')).toBeVisible();
  await slip(next, SET);
  await next.reload();
  await link(next, 'Guide').click();
  await link(next, 'Game').click();
  await new Table(next).ready();
  await expect(next).toHaveTitle('Nim');
  await next.goBack();
  await next.goBack();
  await link(next, 'Results').click();
  await expect(next.getByRole('cell', { name: 'Not finished, after a slip' })).toBeVisible();
});

test('two frames on one page keep each other’s results', async ({ page, hosts, host }) => {
  const frame = (rows) =>
    `<iframe src="${host.url}learn.html#rows=${rows}" width="600" height="640"></iframe>`;
  await openHost(page, hosts, frame('1,2') + frame('1,3'));
  const frames = [0, 1].map((at) => page.locator('iframe').nth(at).contentFrame());
  for (const frame of frames) await button(frame, 'Go second').click();
  await page.reload();
  for (const frame of frames) {
    await button(frame, 'Go on').click();
    await link(frame, 'Results').click();
    await expect(frame.getByRole('cell', { name: 'Not finished, after a slip' })).toBeVisible();
  }
});

// Playwright cannot follow a page into the back/forward cache.
test('once the worker rests, Back through another site does not bring erased results back', async ({
  hosts,
}) => {
  const site = await hosts.start({ cacheControl: 'no-cache' });
  // The worker would keep the old process for half a minute. docs/links.md states that limit.
  site.files.delete('/service-worker.js');
  const files = new Map([['/index.html', `<a href="${site.url}learn.html${SET}">Homework</a>`]]);
  const classPage = (await hosts.start({ files })).url.replace('127.0.0.1', 'localhost');
  const browser = await puppeteer.launch({ executablePath: findBrowser(), args: ['--no-sandbox'] });
  try {
    const page = await browser.newPage();
    const press = (name) => page.locator(`::-p-aria(${name})`).click();
    const follow = (name) => Promise.all([page.waitForNavigation(), press(name)]);
    await page.goto(classPage);
    await follow('Homework');
    for (const name of ['Go second', 'Results']) await press(name);
    await page.waitForSelector('::-p-text(after a slip)');
    await follow('Game');
    await page.waitForSelector('[data-phase]:not([data-loading])');
    await page.goto(`${classPage}?again`);
    await follow('Homework');
    await press('Start afresh');
    await page.waitForSelector('::-p-text(Who should start?)');
    await Promise.all([page.waitForNavigation(), page.evaluate(() => history.go(-3))]);
    const total = await page.waitForSelector('::-p-text(Out of 2)');
    expect(await total.evaluate((line) => line.textContent)).toBe('Out of 2: 2 not yet tried.');
  } finally {
    await browser.close();
  }
});
