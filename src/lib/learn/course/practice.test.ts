import { rowSizes } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { practicePosition } from './practice';

test.each([
  ['two-rows', [7, 7]],
  ['classic', [3, 5, 7]],
  ['larger', [6, 7, 9, 11]],
])('Practice at %s deals rows up to %j', (level, longest) => {
  const tables = [...Array(60).keys()].map((seed) => rowSizes(practicePosition(level, seed)));
  expect(tables[0].map((_, row) => Math.max(...tables.map((rows) => rows[row])))).toEqual(longest);
});
