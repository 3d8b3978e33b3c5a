import { expect, sweepUnless, test, setTextSize } from './support/fixtures';
import { movesFrom } from './support/oracle';

const WHOLE = { ratio: 0.99 };
const lose = { choose: (rows) => movesFrom(rows).at(-1) };

/** The controls, of those in view, whose middle or corners belong to something else. */
const covered = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('main :is(.button, .offers > *)')].flatMap((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const hits = [left + 8, (left + right) / 2, right - 8].flatMap((x) =>
        [top + 8, (top + bottom) / 2, bottom - 8].map((y) => document.elementFromPoint(x, y)),
      );
      return hits.some((hit) => hit && !control.contains(hit)) ? control.textContent : [];
    }),
  );

for (const [width, height, size] of [
  [320, 568, 100],
  [390, 664, 100],
  [844, 390, 100],
  [740, 360, 100],
  [320, 568, 200],
  [390, 664, 200],
]) {
  test(`at ${width}x${height} with ${size}% text, each ending fills the tray and covers no button${sweepUnless(width === 320 && size === 100)}`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width, height });
    await setTextSize(page, size);
    const result = page.getByRole('region', { name: 'Result' });
    const check = async (...words) => {
      if (size === 100) await expect(game.take).toBeInViewport(WHOLE);
      for (const text of words) await expect(game.text(text)).toBeInViewport(WHOLE);
      expect(await result.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
      expect(await covered(page)).toEqual([]);
      const link = game.text('Review this game');
      expect(
        await link.evaluate((one) => parseFloat(getComputedStyle(one).fontSize)),
      ).toBeGreaterThan(size / 10);
    };
    await game.take.evaluate((take) => take.scrollIntoView({ block: 'nearest' }));
    await expect(game.text('Your turn')).toBeInViewport(WHOLE);
    await game.playToEnd();
    await expect(game.restart).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
    await check('You win', 'Try Perfect', 'Review this game');
    expect((await game.button('Try Perfect').boundingBox()).height).toBeGreaterThanOrEqual(48);
    await game.button('Try Perfect').click();
    await game.wait();
    await game.playToEnd();
    await check('You win', 'Win any table', 'Review this game');
    await expect(game.restart).toHaveCSS('background-color', 'rgb(43, 38, 32)');
    await game.radio('Computer').dispatchEvent('click');
    await game.wait();
    await game.playToEnd(lose);
    await check('Computer wins', 'Learn to win', 'Move first', 'Review this game');
  });
}

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [568, 320],
  [844, 390],
]) {
  test(`at ${width}x${height}, opening the hint brings it into view, with Take${sweepUnless(width === 390)}`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width, height });
    await game.toggleHint();
    const words = [page.getByText('Take 1 from row 1.'), ...(width === 390 ? [game.hint] : [])];
    for (const part of [...words, game.counter(1, 3), game.counter(3, 7), game.take])
      await expect(part).toBeInViewport(WHOLE);
    if (width < height) return;
    await page
      .getByText('Show the working')
      .evaluate((end) => end.scrollIntoView({ block: 'end' }));
    await expect(game.take).toBeInViewport(WHOLE);
  });
}

test('with 200% text, the instruction is on the first screen @sweep', async ({ page, game }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await setTextSize(page, 200);
  for (const part of [page.locator('#note'), game.counter(1, 1)])
    await expect(part).toBeInViewport(WHOLE);
});

test('on every sideways phone, row 3 is one line and Take is in view @sweep', async ({
  page,
  game,
}) => {
  for (const [width, height] of [
    [568, 320],
    [640, 360],
    [667, 375],
    [700, 360],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const [first, last] = [
      await game.counter(3, 1).boundingBox(),
      await game.counter(3, 7).boundingBox(),
    ];
    expect(last.y, `at ${width}`).toBe(first.y);
    for (const part of [game.counter(3, 7), game.take, game.restart])
      await expect(part).toBeInViewport(WHOLE);
  }
});

test('a double click on Try Perfect selects nothing in the new game @sweep', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.playToEnd();
  const { x, y, width, height } = await game.button('Try Perfect').boundingBox();
  // At this height the button lies over a row.
  const spot = [x + width / 2, y + height * 0.9];
  await page.mouse.click(...spot);
  await game.wait(300);
  await page.mouse.click(...spot);
  await expect(game.selected).toHaveCount(0);
  await game.wait(200);
  await page.mouse.click(...spot);
  await expect(game.selected).not.toHaveCount(0);
});

test('with 200% text, the study table keeps the turn label in view with Take @sweep', async ({
  page,
  host,
  table,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(`${host.url}study.html`);
  await setTextSize(page, 200);
  await table.take.evaluate((take) => take.scrollIntoView({ block: 'nearest' }));
  for (const part of [table.text('Your turn'), table.take])
    await expect(part).toBeInViewport(WHOLE);
});

for (const [width, height, least] of [
  [820, 1180, 72],
  [1440, 900, 80],
]) {
  for (const address of ['index.html', 'learn.html#rows=3,5,7', 'study.html']) {
    test(`${address} fills ${width}x${height}, with counters of ${least} px${sweepUnless(address === 'index.html' && width === 1440)}`, async ({
      page,
      host,
      table,
    }) => {
      await page.setViewportSize({ width, height });
      await page.goto(host.url + address);
      await table.ready();
      const first = await table.counter(1, 1).boundingBox();
      const count = await page
        .getByRole('group', { name: /^Row 1/ })
        .getByText('3')
        .boundingBox();
      expect(first.width).toBeGreaterThanOrEqual(least);
      expect(first.x - (count.x + count.width)).toBeLessThan(24);
      const footer = await page.getByRole('contentinfo').boundingBox();
      expect(footer.y + footer.height).toBeGreaterThan(height - 2);
      await expect(page.getByRole('link', { name: 'State chart' })).toHaveCount(1);
      await expect(page.getByRole('banner').getByText('State chart')).toBeVisible();
    });
  }
}

test('in the installed app’s dialog, a sideways lesson keeps its layout @sweep', async ({
  page,
  host,
  table,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.addInitScript('navigator.standalone = true');
  await page.goto(host.url);
  await table.ready();
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  const lesson = page.getByRole('dialog').frameLocator('iframe');
  await expect(lesson.getByRole('button', { name: /^Take/ })).toBeInViewport(WHOLE);
  const counter = await lesson.getByRole('button', { name: 'Row 1, counter 1' }).boundingBox();
  expect(counter.width).toBeGreaterThanOrEqual(44);
});
