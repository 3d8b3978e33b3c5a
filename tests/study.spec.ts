import { expect, expectAccessible, expectNoSidewaysScroll, PHONE } from './support/fixtures';
import { goOffline, NETWORK_ERRORS } from './support/site';
import { listed, test } from './support/study';

test('the balance regroups the real pebbles and follows the selection', async ({ page, study }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const table = await study('#rows=13,5,7');
  const parity = page
    .getByRole('table', { name: /^Binary/ })
    .first()
    .locator('tfoot td');
  const left = async (row, place) => (await table.counter(row, place).boundingBox()).x;
  await table.button('See the balance').click();
  await expect(parity).toHaveText(['odd', 'odd', 'odd', 'odd']);
  // Each row's bundle of 4 begins at the same place, and so does its 1.
  expect([await left(1, 9), await left(1, 13)]).toEqual([await left(2, 1), await left(3, 7)]);
  await table.counter(1, 3).click();
  await expect(parity).toHaveText(['even', 'even', 'even', 'even']);
  expect(await left(1, 1)).toBe(await left(3, 5));
  await expectAccessible(page);
  await table.button('See the balance').click();
  expect(await left(1, 1)).toBe(await left(3, 1));
});

test('the hint’s proof is accessible @sweep', async ({ page, study }) => {
  const table = await study('#rows=2,5,7');
  await table.toggleHint();
  await expect(listed(page, 'Every move and its answer').last()).toBeVisible();
  await expectAccessible(page);
});

test('a review keeps its sums on one line on a small phone @sweep', async ({ page, study }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await study('#rows=3,5,7&moves=2from3,1from1&review');
  for (const place of [page.getByRole('alert'), page.getByRole('list', { name: 'All moves' })]) {
    const sum = place.getByText('2 xor 5 xor 7 = 0.', { exact: true });
    await expect(sum).toBeVisible();
    expect((await sum.boundingBox()).height).toBeLessThan(25);
  }
});

test.describe(() => {
  test.use({ ...PHONE, serviceWorkers: 'allow', expectedErrors: NETWORK_ERRORS });
  test('offline on a phone, long rows wrap and the balance regroups them @sweep', async ({
    page,
    host,
    study,
  }) => {
    await goOffline(page, host);
    const table = await study('#rows=31,30&balance');
    await expect(table.text('1s✗').first()).toBeInViewport();
    await table.button('See the balance').tap();
    expect((await table.counter(1, 31).boundingBox()).width).toBeGreaterThanOrEqual(44);
    await table.button('See the balance').tap();
    await table.counter(1, 31).tap();
    await expect(table.take).toBeInViewport();
    await expect(table.text('Row 1 will keep 30: balanced.')).toBeInViewport();
    await expect(page.getByRole('table', { name: 'Binary columns of 30 and 30' })).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

for (const balance of ['&balance', '']) {
  test(`a projector shows every row of the largest table${balance && ', in bundles'}${balance ? '' : ' @sweep'}`, async ({
    page,
    study,
  }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    const table = await study(`#rows=31,30,29,28,1,2,3,17&most=3&view=table${balance}`);
    for (const part of [table.counter(1, 1), table.counter(8, 17), table.take])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    if (!balance) return;
    const size = await page
      .getByText(/^1s/)
      .first()
      .evaluate((head) => parseFloat(getComputedStyle(head).fontSize));
    expect(size).toBeGreaterThanOrEqual(12);
  });
}

test('on a phone, Set-up is on the first screen @sweep', async ({ page, study }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await expect((await study('')).text('Set-up')).toBeInViewport({ ratio: 0.99 });
});
