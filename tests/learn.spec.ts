import { alerts, expect, expectAccessible, PHONE, test as base } from './support/fixtures';
import { moverWins } from './support/oracle';

const test = base.extend({
  learn: ({ page, host, table }, use) =>
    use(async (fragment = '') => {
      await page.goto(`${host.url}learn.html${fragment}`);
      await table.ready();
      return table;
    }),
});

test.use(PHONE);

/** Picks the right side if asked, and wins. */
async function solve(table, by) {
  const side = moverWins(await table.rows()) ? 'Go first' : 'Go second';
  for (const name of ['Start', side]) {
    if (await table.button(name).isVisible()) await table.button(name).tap();
  }
  await table.wait();
  await table.playToEnd({ by });
}

test('the whole course is played on one phone screen, and ends with the recap', async ({
  page,
  learn,
}) => {
  const table = await learn();
  for (const step of [1, 2, 3, 4, 5, 6, 7, 7, 8, 9, 10, 10]) {
    await expect(table.text(`Step ${step} of 10`)).toBeInViewport();
    // The controls would hide a row that ran beneath them.
    const total = await page.getByText(/counters left$/).boundingBox();
    const label = await page
      .getByText(/^(Your turn|Computer moves first|Who should start\?)$/)
      .boundingBox();
    expect(total.y + total.height).toBeLessThanOrEqual(label.y);
    await expect(page.getByRole('button', { name: /^(Take|Go second)/ })).toBeInViewport({
      ratio: 0.99,
    });
    await expect(table.root).not.toContainText(/xor|nim-sum/);
    await solve(table, ['touch', 'keyboard', 'script'][step % 3]);
    await expect(table.text('You win')).toBeVisible();
    await expect(table.button('Next')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(page).toHaveURL(/#step=recap$/);
  await expect(page.getByRole('heading', { name: 'How to win' })).toBeFocused();
  await expect(page.getByRole('link', { name: 'Play the game' })).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expectAccessible(page);
  await page.goBack();
  await expect(table.text('Step 10 of 10')).toBeVisible();
  await table.expectRows([3, 5, 7]);
});

test('a wrong move is punished and explained, and two misses mark the right counters', async ({
  page,
  learn,
}) => {
  const table = await learn('#step=make-equal');
  const marked = page.locator('[data-marked]');
  for (let miss = 0; miss < 2; miss++) {
    await expect(marked).toHaveCount(0);
    await table.play([2, 1]);
    await table.expectRows([2, 2]);
    await expect(table.live).toContainText('computer take 2 from row 2. It left two equal rows');
    await table.button('Try again').dblclick();
    await table.expectRows([2, 5]);
  }
  await expect(marked).toHaveCount(3);
  await expectAccessible(page);
  await table.play([2, 3]);
  await expect(marked).toHaveCount(0);
});

test('at 320x568 the bundles and Take fit one screen', async ({ page, learn }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const table = await learn('#step=beat-perfect');

  for (const part of [table.text('4s').first(), table.counter(3, 7), table.take]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect((await table.counter(3, 7).boundingBox()).width).toBeGreaterThanOrEqual(36);
});

test('an unknown step is named, and practice goes on at the chosen level', async ({
  page,
  learn,
}) => {
  const table = await learn('#step=nothing');
  await expect(alerts(page)).toContainText('no step called “nothing”');
  await page.getByRole('link', { name: 'Practice' }).tap();
  await table.radio('Two rows').check();
  await expect(page).toHaveURL(/#practice=two-rows$/);
  for (let round = 0; round < 2; round++) {
    expect(await table.rows()).toHaveLength(2);
    await solve(table, 'keyboard');
    await table.button('Next').tap();
  }
  await expect(table.button('Go second')).toBeVisible();
});

test('the game’s hint marks its move with the table in view, and a loss offers Learn', async ({
  page,
  game,
}) => {
  const marked = page.locator('[data-marked]');
  await expect(marked).toHaveCount(0);
  await game.toggleHint();
  await expect(marked).toHaveAccessibleName('Row 1, counter 3');
  await expect(game.selected).toHaveCount(0);
  for (const part of [
    marked,
    page.getByText('Take 1 from row 1.'),
    game.text('3 xor 5 xor 7 = 1'),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await game.radio('Perfect').check();
  await game.radio('Computer').check();
  await game.wait();
  await game.playToEnd();
  await expect(page.getByRole('link', { name: 'Learn to win' })).toHaveAttribute(
    'href',
    './learn.html',
  );
});

test('a set from a ? link names the right side, ends with focus, and Back works', async ({
  page,
  learn,
}) => {
  const table = await learn('?rows=1,2');
  await table.button('Go second').tap();
  await table.wait();
  await expect(table.live).toContainText('Go first here');
  await table.button('Show bundles').tap();
  await page.keyboard.press('Enter');
  await solve(table, 'keyboard');
  await page.keyboard.press('Enter');
  await expect(page.getByText('That was the last position')).toBeFocused();
  await page.goBack();
  await expect(table.text('Position 1 of 1')).toBeVisible();
});
