import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { countIn, layoutFor, spotsFor } from './bundle-layout';

/** Each column's size, and how many of a row's pebbles lie in it. */
const split = (layout, length) =>
  layout.columns.map(({ size }) => [size, countIn(layout, size, length)]);

test('with no limit, a row lies in its binary bundles', () => {
  expect(split(layoutFor(positionOf([13, 5]), 31), 13)).toEqual([
    [8, 8],
    [4, 4],
    [2, 0],
    [1, 1],
  ]);
});

test('with a limit, whole groups are set aside and only the rest is bundled', () => {
  expect(split(layoutFor(positionOf([13], 4), 31), 13)).toEqual([
    [0, 10],
    [4, 0],
    [2, 2],
    [1, 1],
  ]);
});

test('a limit that no row reaches changes no column', () => {
  const columns = (most) => layoutFor(positionOf([3, 5], most), 31).columns;
  expect(columns(5)).toEqual(columns(Infinity));
});

test.for([9, 15, 31])(
  'columns fold into %i pebbles, and each pebble has its own spot',
  (widest) => {
    for (const most of [Infinity, 1, 2, 4, 7]) {
      const layout = layoutFor(positionOf([31], most), widest);
      expect(layout.columns.reduce((sum, { width }) => sum + width, 0)).toBeLessThanOrEqual(widest);
      for (let length = 0; length <= 31; length++) {
        expect(new Set(spotsFor(layout, length).map(({ x, y }) => `${x} ${y}`)).size).toBe(length);
      }
    }
  },
);
