import { field, fill, openPage, words } from '$tests/page';
import { fireEvent } from '@testing-library/svelte';
import { expect, test } from 'vitest';

test('Undo and Redo step over the computer, at any moment, with no deal', async () => {
  const table = await openPage('study.html#rows=3,5,7&seats=person,beginner');
  await table.play([3, 7], [1, 2]);
  expect(table.rows()).toEqual([0, 4, 0]);
  for (const [act, rows] of [
    [() => table.keys('0'), [2, 5, 0]],
    [() => table.keys('{Control>}z{/Control}'), [3, 5, 7]],
    [() => table.keys('0'), [3, 5, 7]],
    [() => table.press('Redo'), [2, 5, 0]],
    [() => table.keys('{Control>}y{/Control}'), [0, 4, 0]],
    [() => table.keys('0'), [2, 5, 0]],
  ]) {
    await act();
    expect(table.rows()).toEqual(rows);
    expect(table.phase()).toBe('selecting');
  }
  for (const ms of [0, 300, 800]) {
    await table.move({ row: 1, count: 1 });
    expect(table.button('Redo')).toHaveAttribute('aria-disabled', 'true');
    await table.wait(ms);
    await table.press('Undo');
    await table.wait(3000);
    expect(table.rows()).toEqual([2, 5, 0]);
  }
  await table.playToEnd();
  field('Rows').focus();
  await table.keys('{Control>}z{/Control}');
  expect(table.phase()).toBe('gameOver');
  await table.press('Undo');
  expect(table.phase()).toBe('selecting');
});

test('Undo is announced as a jump, and spares what is being typed', async () => {
  const table = await openPage('study.html#rows=3,5,7&moves=1from1,1from2');
  await fill('Rows', '9 9 9');
  await fireEvent.keyDown(table.take, { key: 'я', code: 'KeyZ', ctrlKey: true });
  expect(words(table.live)).toBe('Now at the start. The rows hold 3, 5 and 7. Your turn.');
  await table.press('Redo');
  expect(table.live).toHaveTextContent('Now at move 2. The rows hold 2, 4 and 7.');
  expect(field('Rows')).toHaveValue('9 9 9');
});
