// The three questions that find a winning move. With a limit on takes, they are asked of what each
// row has left after its whole groups.
import { bundlesOf, unpaired, type Bundle } from './bundles';
import type { Move, Position } from './rules';
import { rowValues } from './strategy';

/** 1. The size of the biggest bundle with no partner; 0 if the table is paired. */
export function biggestUnpaired(position: Position): number {
  return unpaired(rowValues(position))[0] ?? 0;
}

/** 2. Each bundle of that size. The row of any of them has a winning move. */
export function placesToPlay(position: Position): Bundle[] {
  return bundlesOf(rowValues(position), [biggestUnpaired(position)]);
}

/** The rows, with one of them covered. */
export function otherRows(position: Position, covered: number): number[] {
  return rowValues(position).with(covered, 0);
}

/** 3. The sizes that have no partner in the other rows. */
export function sizesToKeep(position: Position, row: number): number[] {
  return unpaired(otherRows(position, row));
}

export const total = (sizes: readonly number[]): number => sizes.reduce((a, b) => a + b, 0);

/** The move that keeps exactly those. */
export function moveByMethod(position: Position, row = placesToPlay(position)[0]?.row ?? 0): Move {
  return { row, count: (rowValues(position)[row] ?? 0) - total(sizesToKeep(position, row)) };
}
