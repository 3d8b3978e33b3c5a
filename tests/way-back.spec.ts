import { framedTable, openHost } from './support/embedding';
import { expect, test } from './support/fixtures';
import { moverWins } from './support/oracle';
import { Table } from './support/table';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });

async function openTab(context, opener, options) {
  const [tab] = await Promise.all([context.waitForEvent('page'), opener.click(options)]);
  await tab.waitForLoadState();
  return tab;
}

async function expectToClose(tab, name) {
  const closed = tab.waitForEvent('close');
  await link(tab, name).evaluate((way) => void scheduler.postTask(() => way.click()));
  await closed;
}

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

/** Fails the test's first table, in a tab that is on Learn. */
async function slipInTest(tab) {
  await tab.evaluate(() => (location.hash = 'step=test'));
  const table = new Table(tab);
  await expect(table.button('Go first')).toBeVisible();
  await table.button(moverWins(await table.rows()) ? 'Go second' : 'Go first').click();
  await expect(tab.getByRole('img', { name: 'Wrong' })).toBeVisible();
}

test('a test outlasts the way back from any page, and a reload of the game', async ({
  page,
  context,
  game,
}) => {
  await game.ready();
  const tab = await openTab(context, link(page, 'Learn'));
  await slipInTest(tab);
  await link(tab, 'Guide').click();
  await expect(tab).toHaveTitle(/^Guide/);
  await expectToClose(tab, 'Game');
  await page.reload();
  await game.ready();
  const again = await openTab(context, link(page, 'Learn'));
  await expect(again.getByRole('button', { name: 'New test' })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(sessionStorage).join())).not.toContain('nim');
  // Closed by hand, the tab takes its test with it.
  await again.close();
  const clean = await openTab(context, link(page, 'Learn'));
  await expect(clean.getByRole('button', { name: 'Go first' })).toBeVisible();
});

test('an older copy of a test never replaces a newer one @sweep', async ({
  page,
  context,
  host,
  table,
}) => {
  await page.goto(`${host.url}learn.html#step=test`);
  await expect(table.button('Go first')).toBeVisible();
  await link(page, 'Game').click();
  await expect(table.text('15 counters left')).toBeVisible();
  await table.wait();
  const older = await openTab(context, link(page, 'Guide'));
  const newer = await openTab(context, link(page, 'Learn'));
  await slipInTest(newer);
  await expectToClose(newer, 'Game');
  await expectToClose(older, 'Game');
  await page.goBack();
  await expect(table.button('New test')).toBeVisible();
});
