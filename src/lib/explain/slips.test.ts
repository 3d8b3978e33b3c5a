import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { replyWords, sideWords, unpairedWords } from './slips';

test.each([
  [
    [2, 2],
    Infinity,
    'Go second here. The table has two equal rows, so the second player can copy every move.',
  ],
  [
    [1, 1, 2, 2],
    Infinity,
    'Go second here. The table has rows in equal pairs, so the second player can copy every move.',
  ],
  [[2, 4, 6], Infinity, 'Go second here. The table is paired: it has a partner for every bundle.'],
  [
    [6],
    2,
    'Go second here. The table has a multiple of 3, so the second player can make each round take 3.',
  ],
  [
    [3, 6],
    2,
    'Go second here. The table has a multiple of 3 in every row, so the second player can make each round take 3.',
  ],
  [
    [1, 4],
    2,
    'Go second here. The table is paired: it has a partner for every bundle, with groups of 3 set aside.',
  ],
  [[4], Infinity, 'Go first here: one move takes every counter.'],
  [[1, 6, 3], Infinity, 'Go first here: the first player can leave 1/2/3.'],
  [[3, 5, 7], Infinity, 'Go first here, and pair the table: a 1 has no partner.'],
])('at %j, taking at most %d, the winning side is named with its reason', (rows, most, words) => {
  expect(sideWords(positionOf(rows, most))).toBe(words);
});

test('a slip is told what it left with no partner', () => {
  expect(unpairedWords(positionOf([3, 5, 4]))).toBe(
    'Now a 2 has no partner. So the computer can pair the table, and win.',
  );
});

test.each([
  [[0, 0], 'That let the computer take the last counter.'],
  [
    [2, 2],
    'That let the computer take 3 from row 2. It left two equal rows, so it can copy every move.',
  ],
])('a reply that leaves %j is explained', (rows, words) => {
  expect(replyWords(positionOf(rows), { row: 1, count: 3 })).toBe(words);
});
