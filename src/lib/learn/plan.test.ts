import { rowSizes } from '$lib/nim/rules';
import { after, moverWins, winsBySearch } from '$tests/oracle';
import { expect, test } from 'vitest';
import { keyOf, taskAt } from './plan';
import { STEPS } from './steps';

const seeds = [...Array(60).keys()];
const rowsAt = (place, seed) => rowSizes(taskAt({ steps: STEPS, place, seed }).start);
const tests = () =>
  seeds.map((seed) => [0, 1, 2].map((index) => rowsAt({ kind: 'test', index }, seed)));

test.each([
  { kind: 'recap' },
  { kind: 'test', index: 3 },
  { kind: 'course', step: 'copy', index: 1 },
  { kind: 'course', step: 'nothing', index: 0 },
])('there is no task at %j', (place) => {
  expect(taskAt({ steps: STEPS, place, seed: 1 })).toBeUndefined();
});

test('each table of the test has its own key', () => {
  expect([0, 1].map((index) => keyOf({ kind: 'test', index }))).toEqual([
    '#step=test0',
    '#step=test1',
  ]);
});

test('no table of the test, nor what a winning move leaves, is a shape that can be learnt by heart', () => {
  const tables = tests().flat();
  const left = tables.flatMap((rows) => winsBySearch(rows).map((move) => after(rows, move)));
  const easy = [...tables, ...left]
    .map((rows) => rows.filter(Boolean))
    .filter(
      (rows) => new Set(rows).size < rows.length || (rows.length < 4 && Math.max(...rows) < 8),
    );
  expect(easy).toEqual([]);
});

test('a test has one paired table, in any place, and one of four rows that no single take wins', () => {
  const pairedAt = tests().map((tables) => {
    const wins = winsBySearch(tables.find((rows) => rows.length === 4));
    expect(wins.filter(({ count }) => count === 1)).toEqual([]);
    return tables.flatMap((rows, index) => (moverWins(rows) ? [] : index)).join();
  });
  expect(new Set(pairedAt)).toEqual(new Set(['0', '1', '2']));
});

test.each([
  ['two-rows', [7, 7]],
  ['classic', [3, 5, 7]],
  ['larger', [6, 7, 9, 11]],
])('Practice at %s deals rows up to %j', (level, longest) => {
  const tables = seeds.map((seed) => rowsAt({ kind: 'practice', level }, seed));
  expect(tables[0].map((_, row) => Math.max(...tables.map((rows) => rows[row])))).toEqual(longest);
});
