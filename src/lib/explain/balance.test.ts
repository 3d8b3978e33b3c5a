import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { balanceWords, winWords, workedSum } from './balance';

test.each([
  [[3, 5, 7], Infinity, '3 xor 5 xor 7 = 1'],
  [[3, 5, 7], 2, '0 xor 2 xor 1 = 3, with groups of 3 set aside'],
  [[7], 2, 'an xor of 1, with groups of 3 set aside'],
])('at %j, taking at most %d, the sum is “%s”', (rows, most, words) => {
  expect(workedSum(positionOf(rows, most))).toBe(words);
});

test.each([
  [[0, 3], Infinity, 3, 'That takes the last counter: 0 xor 0 = 0.'],
  [[5, 7], Infinity, 2, 'That leaves two equal rows, so you can copy every move: 5 xor 5 = 0.'],
  [[7], 2, 1, 'That leaves a multiple of 3, so you can make each round take 3.'],
  [[1, 5], 2, 1, 'That leaves 1/4, a balanced table: 1 xor 1 = 0, with groups of 3 set aside.'],
])('at %j, taking at most %d, %d from the last row is explained', (rows, most, count, words) => {
  expect(winWords(positionOf(rows, most), { row: rows.length - 1, count })).toBe(words);
});

test.each([
  [1, 'Row 3 will keep 6: balanced.'],
  [3, 'Row 3 will keep 4: not balanced, with an xor of 2.'],
])('selecting %i from the last row of 3/5/7 says what would be left', (count, words) => {
  expect(balanceWords(positionOf([3, 5, 7]), { row: 2, count })).toBe(words);
});
