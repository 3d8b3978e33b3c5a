import { expect, test } from 'vitest';
import { biggestUnpaired, moveByMethod, otherRows, placesToPlay, sizesToKeep } from './method';
import { positionOf } from './rules';

test('at 1/2/4 the three questions give the 4, row 3, and keeping a 2 and a 1', () => {
  const position = positionOf([1, 2, 4]);
  expect(biggestUnpaired(position)).toBe(4);
  expect(placesToPlay(position)).toEqual([{ row: 2, size: 4 }]);
  expect(otherRows(position, 2)).toEqual([1, 2, 0]);
  expect(sizesToKeep(position, 2)).toEqual([2, 1]);
  expect(moveByMethod(position)).toEqual({ row: 2, count: 1 });
});

test('where several rows would do, the first is used unless another is chosen', () => {
  expect(moveByMethod(positionOf([7, 4, 6]))).toEqual({ row: 0, count: 5 });
  expect(moveByMethod(positionOf([7, 4, 6]), 1)).toEqual({ row: 1, count: 3 });
});

test('a paired table has no place to play, and nothing to take', () => {
  const paired = positionOf([1, 2, 3]);
  expect([biggestUnpaired(paired), placesToPlay(paired)]).toEqual([0, []]);
  expect(moveByMethod(paired)).toEqual({ row: 0, count: 0 });
});
