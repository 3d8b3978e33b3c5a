import { expect, test } from 'vitest';
import { bundlesOf, leftOver, sizesFor, split, unpaired } from './bundles';

test('the sizes go from the biggest that fits down to 1', () => {
  expect([[0], [3, 7], [8, 2]].map(sizesFor)).toEqual([[1], [4, 2, 1], [8, 4, 2, 1]]);
});

test('a number splits into powers of two, biggest first', () => {
  expect([0, 1, 6, 13].map(split)).toEqual([[], [1], [4, 2], [8, 4, 1]]);
});

test('a size has no partner when an odd number of rows hold it', () => {
  expect(
    [
      [1, 2, 3],
      [3, 5, 7],
      [1, 3, 4],
    ].map(unpaired),
  ).toEqual([[], [1], [4, 2]]);
});

test('bundles are listed from the top row down', () => {
  expect(bundlesOf([3, 1, 6], [4, 2])).toEqual([
    { row: 0, size: 2 },
    { row: 2, size: 4 },
    { row: 2, size: 2 },
  ]);
});

test('the bundle left over is in the row asked for, or else the last that holds one', () => {
  expect(leftOver([3, 5, 7], 1)).toEqual([{ row: 1, size: 1 }]);
  expect(leftOver([3, 5, 7])).toEqual([{ row: 2, size: 1 }]);
});
