import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { answersFor, proofFor } from './proof';

const END = 'The empty table is paired too, so whoever always leaves pairs takes the last counter.';

test('a paired table is told why some pair must break', () => {
  expect(proofFor(positionOf([1, 2, 3]))).toEqual([
    'Every bundle has a partner. A move changes one row, and a number splits in only one way, so some pair must break.',
    END,
  ]);
});

test('any other table is told of its biggest bundle with no partner, and only that one', () => {
  expect(proofFor(positionOf([1, 2, 4]))).toEqual([
    'The biggest bundle with no partner is a 4. It is bigger than all the smaller sizes together, so its row can always shrink until the table is paired.',
    END,
  ]);
});

test('with a limit, the proof first sets the groups aside', () => {
  expect(proofFor(positionOf([7], 2))).toEqual([
    'Set aside every group of 3: whatever is taken from one, the other side can take the rest. Only what is left makes bundles.',
    expect.stringContaining('no partner is a 1.'),
    END,
  ]);
});

test('each move from a paired table has one answer', () => {
  expect(answersFor(positionOf([2, 2]))).toEqual([
    'After 1 from row 1, a 2 and a 1 have no partner. Answer: 1 from row 2.',
    'After 2 from row 1, a 2 has no partner. Answer: 2 from row 2.',
    'After 1 from row 2, a 2 and a 1 have no partner. Answer: 1 from row 1.',
    'After 2 from row 2, a 2 has no partner. Answer: 2 from row 1.',
  ]);
  expect(answersFor(positionOf([3, 5, 6]))).toHaveLength(14);
  expect(answersFor(positionOf([1, 1, 1, 1]))).toHaveLength(4);
});
