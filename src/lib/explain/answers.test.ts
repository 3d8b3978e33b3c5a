import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { biggestFault, needFault, partnerFault, rowFault, splitFault } from './answers';

test.each([
  [6, 4, undefined],
  [4, 4, undefined],
  [6, 8, 'A bundle of 8 is too big for the 6 still loose.'],
  [6, 2, 'A bigger bundle fits in 6. Always make the biggest first.'],
])('with %i loose, a bundle of %i is judged', (loose, size, fault) => {
  expect(splitFault(loose, size)).toBe(fault);
});

test.each([
  [[1, 5, 6], 2, undefined],
  [[1, 5, 6], 4, 'Two rows have a 4, so each 4 has a partner.'],
  [[1, 5, 6], 8, 'No row has an 8.'],
  [[1, 5, 6], 0, 'Only one row has a 2, so it has no partner.'],
  [[1, 2, 3], 0, undefined],
])('at %j, naming %i as the size with no partner is judged', (rows, size, fault) => {
  expect(partnerFault(positionOf(rows), size)).toBe(fault);
});

test.each([
  [4, undefined],
  [2, 'It is true that a 2 has no partner, but it is not the biggest.'],
  [1, 'Two rows have a 1, so each 1 has a partner.'],
])('at 1/3/4, naming %i as the biggest with no partner is judged', (size, fault) => {
  expect(biggestFault(positionOf([1, 3, 4]), size)).toBe(fault);
});

test('a wrong row is told what it lacks, with its split if it has one', () => {
  expect([0, 1, 2].map((row) => rowFault(positionOf([1, 3, 4]), row))).toEqual([
    'Row 1 holds no bundle of 4.',
    'Row 2 holds no bundle of 4. Its 3 splits into a 2 and a 1.',
    undefined,
  ]);
});

test('any row that holds the bundle is right', () => {
  const faults = [0, 1, 2].map((row) => rowFault(positionOf([7, 4, 6]), row));
  expect(faults).toEqual([undefined, undefined, undefined]);
});

test.each([
  [[2], undefined],
  [[], 'Only one other row has a 2, so it has no partner. They need a 2.'],
  [
    [1],
    'Two other rows have a 1, so each 1 has a partner. They need no 1, so tap it again to switch it off.',
  ],
  [[2, 4], 'No other row has a 4. They need no 4, so tap it again to switch it off.'],
])('at 1/3/4, needing %j from row 3 is judged', (kept, fault) => {
  expect(needFault(positionOf([1, 3, 4]), 2, kept)).toBe(fault);
});
