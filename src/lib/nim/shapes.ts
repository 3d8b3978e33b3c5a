import { placesToPlay } from './method';
import { play, rowSizes, type Move, type Position } from './rules';
import { limitMatters, rowValues, winningMoves } from './strategy';

/** Why a paired position is lost for whoever must move, simplest first. */
const SHAPES = ['empty', 'equal', 'multiples', 'one-two-three', 'bundles'] as const;
export type Shape = (typeof SHAPES)[number];

export function shapeOf(paired: Position): Shape {
  const rows = rowSizes(paired)
    .filter(Boolean)
    .sort((a, b) => a - b);
  if (rows.length === 0) return 'empty';
  if (rows.every((size, index) => size === rows[index ^ 1])) return 'equal';
  if (limitMatters(paired)) return rowValues(paired).some(Boolean) ? 'bundles' : 'multiples';
  return rows.join() === '1,2,3' ? 'one-two-three' : 'bundles';
}

/**
 * The winning moves, with the one that is simplest to explain first. Among equals, those that the
 * three questions find come before those that break into a group.
 */
export function simplestWins(position: Position): Move[] {
  const found = placesToPlay(position).map(({ row }) => row);
  const rank = (move: Move): number =>
    2 * SHAPES.indexOf(shapeOf(play(position, move))) + (found.includes(move.row) ? 0 : 1);
  return winningMoves(position).sort((a, b) => rank(a) - rank(b));
}

/** Wherever one winning move is named, it is this one. */
export function simplestWin(position: Position): Move | undefined {
  return simplestWins(position)[0];
}
