import type { Level } from '$lib/links/learn';
import { randomFrom, randomRows } from '$lib/nim/random';
import { positionOf, type Position } from '$lib/nim/rules';
import { isPaired } from '$lib/nim/strategy';

const LONGEST_ROWS: Record<Level, number[]> = {
  'two-rows': [7, 7],
  classic: [3, 5, 7],
  larger: [6, 7, 9, 11],
};

/** About one in three is paired, so that Go second is worth a thought. */
export function practicePosition(level: Level, seed: number): Position {
  const random = randomFrom(seed);
  const paired = random() < 1 / 3;
  for (;;) {
    const position = positionOf(randomRows(LONGEST_ROWS[level], random));
    if (isPaired(position) === paired) return position;
  }
}
