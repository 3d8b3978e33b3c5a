import { openPage } from '$tests/page';
import { fireEvent } from '@testing-library/svelte';
import { expect, test } from 'vitest';

/** Sends a key as another layout would, and tells whether the game claimed it. */
const claims = async (init) => !(await fireEvent.keyDown(document.activeElement, init));

test('digits and arrows follow the table of keys, straight after load', async () => {
  const game = await openPage();
  for (const [key, row, places] of [
    ['{ArrowRight}', 1, [3]],
    ['{ArrowRight}', 1, [3]],
    ['{ArrowLeft}', 1, [2, 3]],
    ['{ArrowLeft}', 1, [1, 2, 3]],
    ['{ArrowLeft}', 1, [1, 2, 3]],
    ['{ArrowRight}', 1, [2, 3]],
    ['{ArrowUp}', 3, [7]],
    ['{ArrowDown}', 1, [3]],
    ['{ArrowDown}', 2, [5]],
    ['3', 3, [7]],
    ['4', 3, [7]],
    ['[Numpad2]', 2, [5]],
  ]) {
    await game.keys(key);
    game.expectSelected(row, places);
    expect(game.take).toHaveFocus();
  }
  await claims({ key: '1', code: 'Digit1', shiftKey: true });
  game.expectSelected(1, [3]);
  // Without Num Lock, the keypad's 2 is also Down.
  await claims({ key: '3', code: 'Digit3' });
  await claims({ key: 'ArrowDown', code: 'Numpad2' });
  game.expectSelected(2, [5]);
  await game.click(game.restart);
  await game.keys('{ArrowUp}');
  game.expectSelected(3, [7]);
});

test('keys pass over an empty row', async () => {
  const game = await openPage();
  await game.click(game.radio('Perfect'));
  await game.play([1, 3]);
  expect(game.rows()).toEqual([0, 5, 5]);
  await game.keys('1');
  expect(game.selected()).toEqual([]);
  for (const row of [2, 3, 2]) {
    await game.keys('{ArrowDown}');
    game.expectSelected(row, [5]);
  }
});

test('keys yield to Ctrl, Alt and Meta', async () => {
  const game = await openPage();
  for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) {
    expect(await claims({ key: '1', code: 'Digit1', [modifier]: true })).toBe(false);
    expect(await claims({ key: 'ArrowLeft', [modifier]: true })).toBe(false);
  }
  expect(game.selected()).toEqual([]);
});

test('a key that does nothing in the game is left to the browser', async () => {
  const game = await openPage();
  expect(await claims({ key: 'Escape' })).toBe(false);
  expect(await claims({ key: 'ArrowDown' })).toBe(true);
  await game.playToEnd();
  for (const key of ['ArrowDown', 'ArrowUp', '1']) expect(await claims({ key })).toBe(false);
});

test('Space selects a counter, and Enter commits even with focus on nothing', async () => {
  const game = await openPage();
  game.counter(1, 1).focus();
  await game.keys('{Tab}[Space]');
  game.expectSelected(1, [2, 3]);
  expect(game.take).toHaveFocus();
  game.take.blur();
  await game.keys('{Enter}');
  expect(game.phase()).toBe('committing');
});

test('a held Enter does one thing', async () => {
  const game = await openPage();
  // user-event never marks a key as repeated. Unless one is claimed, a browser clicks.
  const repeat = async () =>
    (await claims({ key: 'Enter', repeat: true })) || fireEvent.click(document.activeElement);
  game.counter(3, 7).focus();
  await game.keys('{Enter>}');
  await repeat();
  expect(game.phase()).toBe('selecting');
  await game.keys('{/Enter}{Enter>}');
  for (let held = 0; held < 5; held++) {
    await game.wait(500);
    await repeat();
  }
  expect(game.history()).toHaveLength(2);
  expect(game.take).toHaveFocus();
});

test('focus moves to Take when the computer takes the focused counter', async () => {
  const game = await openPage();
  await game.click(game.radio('Perfect'));
  await game.move({ row: 0, count: 3 });
  game.counter(3, 7).focus();
  await game.wait();
  expect(game.rows()).toEqual([0, 5, 5]);
  expect(game.take).toHaveFocus();
});
