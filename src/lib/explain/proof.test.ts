import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { answersFor, proofFor } from './proof';

const END = 'The empty table is balanced too, so whoever always leaves 0 takes the last counter.';
const MUST_CHANGE =
  'The xor is 0. Every move changes exactly one of its numbers, so the xor cannot stay 0.';

test('a balanced table is told why no move keeps it so', () => {
  expect(proofFor(positionOf([1, 2, 3]))).toEqual([MUST_CHANGE, END]);
});

test('any other table is told of the biggest part of its xor, and only that one', () => {
  expect(proofFor(positionOf([1, 2, 4]))).toEqual([
    'The biggest part of the xor is 4. That is more than all the smaller parts together, so a row that has it can always shrink until the xor is 0.',
    END,
  ]);
});

test('with a limit, the proof first sets the groups aside, and claims no pair', () => {
  expect(proofFor(positionOf([8], 3))).toEqual([
    'Set aside every group of 4: whatever is taken from one, the other side can take the rest. Only what is left counts in the xor.',
    MUST_CHANGE,
    END,
  ]);
});

test('each move from a balanced table has one answer', () => {
  expect(answersFor(positionOf([2, 2]))).toEqual([
    'After 1 from row 1, the xor is 3. Answer: 1 from row 2.',
    'After 2 from row 1, the xor is 2. Answer: 2 from row 2.',
    'After 1 from row 2, the xor is 3. Answer: 1 from row 1.',
    'After 2 from row 2, the xor is 2. Answer: 2 from row 1.',
  ]);
  expect(answersFor(positionOf([3, 5, 6]))).toHaveLength(14);
  expect(answersFor(positionOf([1, 1, 1, 1]))).toHaveLength(4);
});
