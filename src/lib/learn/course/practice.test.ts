import { rowSizes } from '$lib/nim/rules';
import { openCourse } from '$tests/course';
import { moverWins } from '$tests/oracle';
import { expect, test } from 'vitest';
import { testPositions } from '../exam/tables';
import { practicePosition } from './practice';

const SEEDS = [...Array(300).keys()];
const dealt = (level) => SEEDS.map((seed) => rowSizes(practicePosition(level, seed)));

test.each([
  ['two-rows', [7, 7]],
  ['classic', [3, 5, 7]],
])('Practice at %s deals rows up to %j, and some tables are lost', (level, longest) => {
  const tables = dealt(level);
  expect(tables[0].map((_, row) => Math.max(...tables.map((rows) => rows[row])))).toEqual(longest);
  expect(tables.flat()).not.toContain(0);
  expect(tables.filter((rows) => !moverWins(rows)).length / 300).toBeCloseTo(1 / 3, 0.8);
});

test('Practice at larger deals the kinds of table that the test does, and no others', () => {
  const kind = (rows) => `${rows.length} rows, ${Math.max(...rows) >= 8}, ${moverWins(rows)}`;
  const tested = SEEDS.flatMap(testPositions).map(rowSizes);
  expect(new Set(dealt('larger').map(kind))).toEqual(new Set(tested.map(kind)));
});

test.each(['SKIP', 'NEXT'])('%s never deals the same rows again', (type) => {
  const course = openCourse('#practice=two-rows');
  const tables = SEEDS.map(() => (course.request({ type }), course.rows().toSorted().join()));
  expect(tables.filter((rows, at) => rows === tables[at - 1])).toEqual([]);
  expect(new Set(tables).size).toBe(28);
});
