import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { brokenWords, countWords, previewWords, splitWords, sumWords } from './bundles';

test('a number is written as its bundles', () => {
  expect([0, 4, 13].map(splitWords)).toEqual(['0 = 0', '4 = 4', '13 = 8 + 4 + 1']);
  expect([0, 4, 5].map(sumWords)).toEqual(['nothing', '4', '4 + 1']);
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
  [1, 'Row 3 will keep 6: every bundle has a partner.'],
  [3, 'Row 3 will keep 4: a 2 has no partner.'],
  [4, 'Row 3 will keep 3: a 4 and a 1 have no partner.'],
])('selecting %i from the last row of 3/5/7 says what would be left', (count, words) => {
  expect(previewWords(positionOf([3, 5, 7]), { row: 2, count })).toBe(words);
});

test.each([
  [{ row: 2, count: 1 }, 'Row 3 goes from 4 + 2 to 4 + 1. So a 2 and a 1 have no partner.'],
  [{ row: 1, count: 5 }, 'Row 2 goes from 4 + 1 to nothing. So a 4 and a 1 have no partner.'],
])('at 3/5/6, %j is told which pairs it breaks', (move, words) => {
  expect(brokenWords(positionOf([3, 5, 6]), move)).toBe(words);
});
