import { expect, sweepUnless, test } from './support/fixtures';
import { bestMove } from './support/play';

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`at ${width}x${height} the working opens at its first step, inside its card${sweepUnless(width === 320)}`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width, height });
    await game.toggleHint();
    const opener = game.text('Show the working');
    await opener.evaluate((summary) =>
      scrollBy(0, summary.getBoundingClientRect().top - innerHeight / 2 + 30),
    );
    if (width === 320)
      await opener.evaluate((summary) => scrollBy(0, summary.getBoundingClientRect().top - 20));
    await opener.click();
    const working = page.getByRole('list', { name: 'The working' });
    await expect(working).toBeVisible();
    const isOnShow = await page.getByText(/^Split each row/).evaluate((words) => {
      const [{ x, y }] = words.getClientRects();
      return document.elementFromPoint(x + 2, y + 2) === words;
    });
    expect(isOnShow).toBe(true);
    const card = await game.hint.boundingBox();
    const rights = await working
      .locator('ul span')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
    expect(Math.max(...rights)).toBeLessThan(card.x + card.width);
  });
}

test('focus on Show the working goes to Take when the game ends @sweep', async ({ game }) => {
  await game.toggleHint();
  await game.radio('Perfect').check();
  await game.wait();
  for (let rows; (rows = await game.rows()).some(Boolean);) {
    await game.move(bestMove(rows));
    await game.text('Show the working').focus();
    await game.wait();
  }
  await expect(game.take).toBeFocused();
});
