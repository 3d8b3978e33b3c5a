// The test's tables. Each defeats one way of winning without the method.
import { pick, randomFrom, randomRows, type Random } from '$lib/nim/random';
import { play, positionOf, rowSizes, type Position } from '$lib/nim/rules';
import { isPaired, winningMoves } from '$lib/nim/strategy';

const LONGEST_ROWS = [
  [13, 13, 13],
  [13, 13, 13],
  [6, 7, 9, 11],
];

export const TEST_LENGTH = LONGEST_ROWS.length;

/** Which tables are paired. Every test has both sorts, and no table's sort can be guessed. */
const PAIRED = [[0], [1], [2], [0, 1], [0, 2], [1, 2]];

/** Four rows, or bundles of 8: the list of shapes has neither. */
function beyondShapes(position: Position): boolean {
  const rows = rowSizes(position).filter(Boolean);
  return new Set(rows).size === rows.length && (rows.length > 3 || Math.max(...rows) >= 8);
}

/** Neither a shape nor a single counter wins it. */
function hardToWin(position: Position): boolean {
  const wins = winningMoves(position);
  return (
    wins.length > 0 && wins.every((move) => move.count > 1 && beyondShapes(play(position, move)))
  );
}

function draw(longest: number[], fits: (position: Position) => boolean, random: Random): Position {
  for (;;) {
    const position = positionOf(randomRows(longest, random));
    if (beyondShapes(position) && fits(position)) return position;
  }
}

export function testPositions(seed: number): Position[] {
  const random = randomFrom(seed);
  const paired = pick(PAIRED, random);
  return LONGEST_ROWS.map((longest, index) =>
    draw(longest, paired.includes(index) ? isPaired : hardToWin, random),
  );
}
