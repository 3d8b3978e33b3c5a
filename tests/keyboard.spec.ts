import { expect, sweepUnless, test } from './support/fixtures';

/** Sends a key as another layout would, and tells whether the game claimed it. */
const dispatch = (page, init) =>
  page.evaluate(
    (init) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
      ),
    init,
  );

test('arrows yield to radios, and Enter to other controls', async ({ page, game }) => {
  await game.radio('Casual').focus();
  await page.keyboard.press('ArrowRight');
  await expect(game.radio('Perfect')).toBeChecked();
  await expect(game.selected).toHaveCount(0);
  await page.keyboard.press('2');
  await game.text('A little strategy hint').press('Enter');
  await expect(game.hint).toHaveAttribute('open');
  await game.expectPhase('selecting');
  await game.restart.press('Enter');
  await game.expectPhase('restarting');
});

test('selecting never scrolls to Take', async ({ page, game }) => {
  await page.setViewportSize({ width: 390, height: 300 });
  await page.keyboard.press('ArrowDown');
  // Without Num Lock this key is also End.
  expect(await dispatch(page, { key: 'End', code: 'Numpad1' })).toBe(true);
  await expect(game.take).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('after a click on any control, the keys stay the game’s', async ({ page, game }) => {
  await game.radio('Perfect').click();
  await page.keyboard.press('ArrowDown');
  await expect(game.radio('Perfect')).toBeChecked();
  await game.expectSelected(1, [3]);

  await game.toggleHint();
  await page.keyboard.press('Enter');
  await game.expectPhase('committing');
  await expect(game.hint).toHaveAttribute('open');

  await game.radio('Computer').click();
  await game.restart.click();
  await game.wait(300);
  await page.keyboard.press('1');
  await page.keyboard.press('Enter');
  await game.expectPhase('computerThinking');

  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await game.expectPhase('restarting');
});

for (const name of ['chart.html', 'index.html', 'study.html']) {
  test(`on ${name}, an arrow is the browser’s while the table is out of the window${sweepUnless(name === 'chart.html')}`, async ({
    page,
    host,
    table,
  }) => {
    await page.setViewportSize({ width: 320, height: 300 });
    await page.goto(host.url + name);
    await table.ready();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const bottom = await page.evaluate(() => scrollY);
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(bottom);
    await expect(table.selected).toHaveCount(0);
    await table.take.scrollIntoViewIfNeeded();
    await page.keyboard.press('ArrowDown');
    await table.expectSelected(1, [3]);
  });
}
