import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { listOf, plural, ruleWords, whyIllegal } from './words';

test('only one of a thing is singular', () => {
  expect([0, 1, 2].map((count) => plural(count, 'move'))).toEqual(['0 moves', '1 move', '2 moves']);
});

test('a list has commas, and a word before its last item', () => {
  expect([[], [3], [3, 5], [3, 5, 7]].map((items) => listOf(items))).toEqual([
    '',
    '3',
    '3 and 5',
    '3, 5 and 7',
  ]);
  expect(listOf([1, 2], 'or')).toBe('1 or 2');
});

test.each([
  [2, 1, 'there is no row 3'],
  [0, 1, 'row 1 is empty'],
  [1, 6, 'row 2 holds only 5'],
  [1, 0, 'a move takes at least 1'],
  [1, 5, 'a move takes at most 2'],
])('row index %i, count %i is illegal because %s', (row, count, why) => {
  expect(whyIllegal(positionOf([0, 5], 2), { row, count })).toBe(why);
});

test('the rules name a limit only where there is one', () => {
  expect(ruleWords(positionOf([7]))).toBe('The last counter wins.');
  expect(ruleWords(positionOf([7], 2))).toBe('The last counter wins. Take at most 2.');
});
