// Learn's records across tabs and frames, in a browser that partitions storage as people's do.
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
  await openHost(page, hosts, `<script src="${host.url}embed.js"></script><nim-game></nim-game>`);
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
  await expect(next.getByText('15 counters left')).toBeVisible();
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
