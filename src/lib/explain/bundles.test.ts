import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { countWords, partnerWords, splitWords } from './bundles';

test('a number is written as its bundles', () => {
  expect([0, 4, 13].map(splitWords)).toEqual(['0 = 0', '4 = 4', '13 = 8 + 4 + 1']);
});

test('bundles of one size are counted in words, for up to eight rows', () => {
  expect([2, 3, 4, 5, 6, 7, 8].map((rows) => countWords(Array(rows).fill(3), 2))).toEqual([
    'Two rows have a 2, so each 2 has a partner.',
    'Three rows have a 2, so one 2 is left with no partner.',
    'Four rows have a 2, so each 2 has a partner.',
    'Five rows have a 2, so one 2 is left with no partner.',
    'Six rows have a 2, so each 2 has a partner.',
    'Seven rows have a 2, so one 2 is left with no partner.',
    'Eight rows have a 2, so each 2 has a partner.',
  ]);
});

test.each([
  [[3, 5, 6], Infinity, 'every bundle has a partner'],
  [[3, 5, 3], Infinity, 'a 4 and a 1 have no partner'],
  [[1, 5], 2, 'without their groups of 3, the rows hold 1 and 2, and a 2 and a 1 have no partner'],
])('at %j, taking at most %d, %s', (rows, most, words) => {
  expect(partnerWords(positionOf(rows, most))).toBe(words);
});
