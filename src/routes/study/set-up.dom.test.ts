import { alerts, field, fill, openPage } from '$tests/page';
import { screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';

const seat = (number) => screen.getByRole('combobox', { name: `Player ${number}` });

test('Rows takes a pasted position; bad text names its fault and keeps the game', async () => {
  const table = await openPage('study.html');
  await fill('Rows', '[１, 0; 2 ⊕ 3 xor 4 / 5–6 31]');
  await table.keys('{Enter}');
  expect(table.rows()).toEqual([1, 0, 2, 3, 4, 5, 6, 31]);
  await table.keys('8');
  table.expectSelected(8, [31]);
  for (const [text, cause] of [
    ['3.5', 'not a whole number'],
    ['357', 'too large'],
    ['0 0', 'Every row is zero'],
    ['7 '.repeat(500_000), 'too long'],
  ]) {
    await fill('Rows', text);
    await table.keys('{Enter}');
    expect(alerts()).toEqual([expect.stringContaining(cause)]);
  }
  await fill('Rows', '');
  await table.keys('10');
  expect(field('Rows')).toHaveValue('10');
  table.expectSelected(8, [31]);
  await table.press(/^Doubling/);
  expect(table.rows()).toEqual([1, 2, 4]);
  expect(field('Rows')).toHaveValue('1 2 4');
  expect(alerts()).toEqual([]);
  await table.press(/^Random/);
  expect(table.rows()).toHaveLength(4);
});

test('two people are named, and one seat is always a person', async () => {
  const table = await openPage('study.html#rows=1,2');
  await table.user.selectOptions(seat(2), 'Person');
  await table.play([1, 1]);
  expect(table.text('Player 2’s turn')).toBeVisible();
  await table.play([2, 2]);
  expect(table.text('Player 2 wins')).toBeVisible();
  await table.user.selectOptions(seat(2), 'Casual');
  await table.user.selectOptions(seat(1), 'Beginner');
  expect(seat(2)).toHaveValue('person');
  await table.wait();
  expect(table.rows()).toEqual([0, 2]);
});

test('with a limit, counters and keys offer only legal takes', async () => {
  const table = await openPage('study.html');
  await fill('Rows', '23');
  await fill('Take at most', '4');
  await table.user.selectOptions(seat(2), 'Casual');
  expect(table.address()).toBe('study.html#rows=23&most=4&seats=person,casual');
  await table.press('One row 7, at most 2');
  expect(table.text('The last counter wins. Take at most 2.')).toBeVisible();
  await table.keys('{ArrowLeft}'.repeat(4));
  table.expectSelected(1, [6, 7]);
  await table.toggleHint();
  expect(table.hint).toHaveTextContent('Take 1 from row 1. That leaves a multiple of 3');
});

test('a limit that is typed but not dealt says that it is waiting', async () => {
  const table = await openPage('study.html');
  await fill('Take at most', '2');
  expect(field('Take at most')).toHaveAccessibleDescription(/Not in force/);
  await table.press('Deal');
  expect(screen.queryByText(/Not in force/)).toBeNull();
});
