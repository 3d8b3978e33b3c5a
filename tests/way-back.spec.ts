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
