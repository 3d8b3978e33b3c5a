import { framedTable, heard, openHost, connect, send } from './support/embedding';
import { alerts, expect } from './support/fixtures';
import { movesFrom } from './support/oracle';
import { test } from './support/study';
import { Table } from './support/table';

test('the address holds the state, through reload and Copy link, without piling up', async ({
  page,
  context,
  host,
  study,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const table = await study('#rows=3,5,7&seats=person,person');
  const entries = await page.evaluate(() => history.length);
  await table.play([3, 2], [1, 1]);
  await table.button('Undo').click();
  await table.button('Copy link').click();
  const link = `${host.url}study.html#rows=3,5,7&seats=person,person&moves=2from3,1from1&at=1`;
  await expect(table.text('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expect(page).toHaveURL(link);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await table.expectRows([3, 5, 5]);
  await table.button('Redo').click();
  await table.expectRows([2, 5, 5]);

  await study('#rows=9');
  await table.expectRows([9]);
  await page.goBack();
  await table.expectRows([2, 5, 5]);
});

test('a damaged link says so, as text, and opens what it can', async ({ page, study }) => {
  const table = await study('#rows=4,4&seats=person,person&moves=1from1,<img src=x>');
  await expect(alerts(page)).toContainText('Move 2, “<img src=x>”, cannot be read');
  await expect(alerts(page)).toBeInViewport();
  await table.expectRows([3, 4]);
});

test('a damaged link stays in the address, with its notice, through the computer’s move', async ({
  page,
  study,
}) => {
  const table = await study('?x=1%23rows=7&most=two&seats=perfect,person');
  await table.wait(3000);
  await expect(alerts(page)).toContainText('“two”');
  await expect(page).toHaveURL(/most=two/);
  await table.button('Dismiss').click();
  await expect(page).toHaveURL(/study\.html#rows=7&seats=perfect,person&moves=7from1$/);
});

for (const [name, choose, message] of [
  ['the last slip', (rows) => movesFrom(rows).at(-1), 'Move 1 threw away a win'],
  ['the end of a faultless game', undefined, 'never threw away a win'],
]) {
  test(`Review this game opens a second tab at ${name}`, async ({ page, context, game }) => {
    const link = page.getByRole('link', { name: 'Review this game' });
    await expect(link).toBeHidden();
    await game.radio('Perfect').check();
    await game.wait();
    await game.playToEnd({ choose });
    const [tab] = await Promise.all([context.waitForEvent('page'), link.click()]);
    await expect(alerts(tab)).toContainText(message);
    await new Table(tab).expectRows(choose ? [3, 5, 7] : [0, 0, 0]);
    await game.expectPhase('gameOver');
  });
}

test('framed, the study table tells its host nothing', async ({ page, hosts, host, table }) => {
  await openHost(
    page,
    hosts,
    `<iframe src="${host.url}study.html#rows=2" width="900" height="700"></iframe>`,
  );
  const framed = await framedTable(table.page);
  await send(page, connect('one'));
  await framed.playToEnd();
  await framed.root.evaluate(() => parent.postMessage('last', '*'));
  await expect.poll(() => heard(page)).toEqual(['last']);
});

test('a link with ? for # opens, and the address catches up after dropped updates', async ({
  page,
  host,
  study,
}) => {
  const table = await study('?Rows=2,4,7&amp;seats=person,person&amp;moves=1from1,2from2.');
  await table.expectRows([1, 2, 7]);
  await expect(alerts(page)).toHaveCount(0);
  // As Chromium does after 200 quick changes.
  await page.evaluate(() => (history.replaceState = () => {}));
  await table.button('Undo').click();
  await page.evaluate(() => delete history.replaceState);
  await table.wait();
  await expect(page).toHaveURL(
    `${host.url}study.html#rows=2,4,7&seats=person,person&moves=1from1,2from2&at=1`,
  );
});
