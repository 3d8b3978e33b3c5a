import { expect, test } from 'vitest';
import { positionOf } from './rules';
import { shapeOf, simplestWins } from './shapes';

test.each([
  [[0, 0], Infinity, 'empty'],
  [[2, 1, 0, 2, 1], Infinity, 'equal'],
  [[3, 0, 1, 2], Infinity, 'one-two-three'],
  [[1, 2, 3], 3, 'one-two-three'],
  [[1, 1, 2, 4, 6], Infinity, 'bundles'],
  [[3, 6], 2, 'multiples'],
  [[1, 3, 4], 2, 'bundles'],
])('%j, taking at most %d, has the shape %s', (rows, most, shape) => {
  expect(shapeOf(positionOf(rows, most))).toBe(shape);
});

test('the win that leaves equal rows comes before the one that leaves 1/2/3', () => {
  expect(simplestWins(positionOf([3, 2, 3]))).toEqual([
    { row: 1, count: 2 },
    { row: 0, count: 2 },
    { row: 2, count: 2 },
  ]);
});
