import { rowSizes } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { taskAt } from './plan';
import { STEPS } from './steps';

const seeds = [...Array(60).keys()];
const rowsAt = (place, seed) => rowSizes(taskAt({ steps: STEPS, place, seed }).start);

test.each([
  { kind: 'recap' },
  { kind: 'shapes', index: 0 },
  { kind: 'course', step: 'copy', index: 1 },
  { kind: 'course', step: 'nothing', index: 0 },
])('there is no task at %j', (place) => {
  expect(taskAt({ steps: STEPS, place, seed: 1 })).toBeUndefined();
});

test.each([
  ['two-rows', [7, 7]],
  ['classic', [3, 5, 7]],
  ['larger', [6, 7, 9, 11]],
])('Practice at %s deals rows up to %j', (level, longest) => {
  const tables = seeds.map((seed) => rowsAt({ kind: 'practice', level }, seed));
  expect(tables[0].map((_, row) => Math.max(...tables.map((rows) => rows[row])))).toEqual(longest);
});
