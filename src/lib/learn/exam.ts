// The test's positions. Each defeats one way of winning without the method.
import { randomFrom, randomRows, type Random } from '$lib/nim/random';
import { play, positionOf, rowSizes, type Position } from '$lib/nim/rules';
import { isPaired, winningMoves } from '$lib/nim/strategy';

export const TEST_LENGTH = 3;

/** Four rows, or bundles of 8: the recap's list of shapes has neither. */
function beyondShapes(position: Position): boolean {
  const rows = rowSizes(position).filter(Boolean);
  return new Set(rows).size === rows.length && (rows.length > 3 || Math.max(...rows) >= 8);
}

function hardToWin(position: Position): boolean {
  const left = winningMoves(position).map((move) => play(position, move));
  return left.length > 0 && left.every(beyondShapes);
}

const KINDS: { longest: number[]; fits: (position: Position) => boolean }[] = [
  { longest: [13, 13, 13], fits: isPaired },
  { longest: [13, 13, 13], fits: hardToWin },
  {
    longest: [6, 7, 9, 11],
    fits: (position) =>
      hardToWin(position) && winningMoves(position).every(({ count }) => count > 1),
  },
];

function draw({ longest, fits }: (typeof KINDS)[number], random: Random): Position {
  for (;;) {
    const position = positionOf(randomRows(longest, random));
    if (beyondShapes(position) && fits(position)) return position;
  }
}

/** In any order, so that the paired one cannot be told by its place. */
export function testPositions(seed: number): Position[] {
  const random = randomFrom(seed);
  return KINDS.map((kind) => ({ position: draw(kind, random), order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ position }) => position);
}
