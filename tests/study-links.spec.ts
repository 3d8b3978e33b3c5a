import { alerts, expect } from './support/fixtures';
import { test } from './support/study';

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
  await table.text('Share').click();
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

  await study('#rows=4,4&moves=oops');
  await expect(alerts(page)).toBeInViewport();
});
