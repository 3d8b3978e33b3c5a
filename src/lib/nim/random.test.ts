import { expect, test } from 'vitest';
import { drawSeed, pick, randomFrom, randomRows } from './random';

test('the same seed gives the same draws, and another seed gives others', () => {
  const draws = (seed) => Array.from({ length: 5 }, randomFrom(seed));
  expect(draws(7)).toEqual(draws(7));
  expect(new Set([...draws(7), ...draws(8)]).size).toBe(10);
});

test('a seed is any whole number of 32 bits', () => {
  expect([0, 0.5, 1 - 2 ** -40].map((draw) => drawSeed(() => draw))).toEqual([
    0, 2147483648, 4294967295,
  ]);
});

test('a pick can reach every choice, and refuses an empty list', () => {
  expect([0, 0.5, 0.99].map((draw) => pick(['a', 'b', 'c'], () => draw))).toEqual(['a', 'b', 'c']);
  expect(() => pick([], () => 0)).toThrow('There is nothing to choose from.');
});

test('random rows run from 1 up to their largest sizes', () => {
  expect(randomRows([3, 5, 7], () => 0)).toEqual([1, 1, 1]);
  expect(randomRows([3, 5, 7], () => 0.99)).toEqual([3, 5, 7]);
});
