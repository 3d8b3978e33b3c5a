import { expect, test } from './support/fixtures';

/** Sends a key as another layout would, and tells whether the game claimed it. */
const dispatch = (page, init) =>
  page.evaluate(
    (init) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
      ),
    init,
  );

test('digits and arrows follow the table of keys, straight after load', async ({ page, game }) => {
  for (const [key, row, places] of [
    ['ArrowRight', 1, [3]],
    ['ArrowRight', 1, [3]],
    ['ArrowLeft', 1, [2, 3]],
    ['ArrowLeft', 1, [1, 2, 3]],
    ['ArrowLeft', 1, [1, 2, 3]],
    ['ArrowRight', 1, [2, 3]],
    ['ArrowUp', 3, [7]],
    ['ArrowDown', 1, [3]],
    ['ArrowDown', 2, [5]],
    ['3', 3, [7]],
    ['4', 3, [7]],
    ['Numpad2', 2, [5]],
  ]) {
    await page.keyboard.press(key);
    await game.expectSelected(row, places);
    await expect(game.take).toBeFocused();
  }
  await dispatch(page, { key: '1', code: 'Digit1', shiftKey: true });
  await game.expectSelected(1, [3]);
  await game.restart.click();
  await page.keyboard.press('ArrowUp');
  await game.expectSelected(3, [7]);
});

test('keys pass over an empty row', async ({ page, game }) => {
  await game.radio('Perfect').check();
  await game.play([1, 3]);
  await game.expectRows([0, 5, 5]);
  await page.keyboard.press('1');
  await expect(game.selected).toHaveCount(0);
  for (const row of [2, 3, 2]) {
    await page.keyboard.press('ArrowDown');
    await game.expectSelected(row, [5]);
  }
});

test('keys yield to Ctrl, Alt and Meta', async ({ page, game }) => {
  for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) {
    expect(await dispatch(page, { key: '1', code: 'Digit1', [modifier]: true })).toBe(false);
    expect(await dispatch(page, { key: 'ArrowLeft', [modifier]: true })).toBe(false);
  }
  await expect(game.selected).toHaveCount(0);
});

test('a key that does nothing in the game is left to the browser', async ({ page, game }) => {
  expect(await dispatch(page, { key: 'Escape' })).toBe(false);
  expect(await dispatch(page, { key: 'ArrowDown' })).toBe(true);
  await game.playToEnd();
  for (const key of ['ArrowDown', 'ArrowUp', '1'])
    expect(await dispatch(page, { key })).toBe(false);
});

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

test('Space selects a counter, and Enter commits even with focus on nothing', async ({
  page,
  game,
}) => {
  await game.counter(1, 1).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await game.expectSelected(1, [2, 3]);
  await expect(game.take).toBeFocused();
  await game.take.blur();
  await page.keyboard.press('Enter');
  await game.expectPhase('committing');
});

test('a held Enter does one thing', async ({ page, game }) => {
  await game.counter(3, 7).focus();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await game.expectPhase('selecting');
  await page.keyboard.up('Enter');
  for (let repeat = 0; repeat < 5; repeat++) {
    await page.keyboard.down('Enter');
    await game.wait(500);
  }
  await expect(game.history).toHaveCount(2);
  await expect(game.take).toBeFocused();
});

test('focus moves to Take when the computer takes the focused counter', async ({ game }) => {
  await game.radio('Perfect').check();
  await game.move({ row: 0, count: 3 });
  await game.counter(3, 7).focus();
  await game.wait();
  await game.expectRows([0, 5, 5]);
  await expect(game.take).toBeFocused();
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
