import type { Level } from '$lib/links/learn';
import { drawSeed, pick, randomFrom, randomRows } from '$lib/nim/random';
import { positionOf, rowSizes, type Position } from '$lib/nim/rules';
import { isPaired } from '$lib/nim/strategy';
import { testPositions } from '../exam/tables';

const LONGEST_ROWS = { 'two-rows': [7, 7], classic: [3, 5, 7] };

/** Larger deals the test's kinds of table. Elsewhere about one in three is paired, so that Go second is worth a thought. */
export function practicePosition(level: Level, seed: number): Position {
  const random = randomFrom(seed);
  if (level === 'larger') return pick(testPositions(drawSeed(random)), random);
  const paired = random() < 1 / 3;
  for (;;) {
    const position = positionOf(randomRows(LONGEST_ROWS[level], random));
    if (isPaired(position) === paired) return position;
  }
}

/** The next seed that deals other rows, and not just these in another order. */
export function seedOfAnother(level: Level, seed: number): number {
  const rowsFor = (one: number): string => `${[...rowSizes(practicePosition(level, one))].sort()}`;
  const random = randomFrom(seed);
  for (;;) {
    const next = drawSeed(random);
    if (rowsFor(next) !== rowsFor(seed)) return next;
  }
}
