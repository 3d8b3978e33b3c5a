import { expect, test } from 'vitest';
import { changeProgress } from './progress';

const seen = {
  tables: [
    [1, 8, 9],
    [2, 9, 13],
    [1, 2, 4, 9],
  ],
  won: 0,
};

test.each([
  ['has won that table', { ...seen, won: 1 }],
  ['has slipped', { ...seen, slip: [1, 8, 9] }],
  ['has dealt another test', { ...seen, tables: seen.tables.toReversed() }],
])('where another tab %s, a stale tab’s win or slip changes nothing', (_, test) => {
  const progress = { done: [], test };
  expect(changeProgress(progress, { type: 'WON', seen })).toEqual(progress);
  expect(changeProgress(progress, { type: 'SLIPPED', seen, at: [1, 8, 8] })).toEqual(progress);
});

test('a win on the stored test counts once', () => {
  const progress = changeProgress({ done: [], test: seen }, { type: 'WON', seen });
  expect(progress.test).toEqual({ ...seen, won: 1 });
});
