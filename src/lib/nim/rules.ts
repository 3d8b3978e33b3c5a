/** How many counters each row holds. */
export type Position = readonly number[];

/** Rows are numbered from 0 here; only wording adds 1. */
export interface Move {
  readonly row: number;
  readonly count: number;
}

export const OPENING: Position = [3, 5, 7];

export function rowSize(position: Position, row: number): number {
  return position[row] ?? 0;
}

export function countersLeft(position: Position): number {
  return position.reduce((total, size) => total + size, 0);
}

export function isLegal(position: Position, { row, count }: Move): boolean {
  return (
    Number.isInteger(row) &&
    Number.isInteger(count) &&
    count >= 1 &&
    count <= rowSize(position, row)
  );
}

/** The position after a move. An illegal move changes nothing. */
export function play(position: Position, move: Move): Position {
  if (!isLegal(position, move)) return position;
  return position.map((size, row) => (row === move.row ? size - move.count : size));
}

export function playAll(position: Position, moves: readonly Move[]): Position {
  return moves.reduce(play, position);
}

export function legalMoves(position: Position): Move[] {
  return position.flatMap((size, row) =>
    Array.from({ length: size }, (_, index) => ({ row, count: index + 1 })),
  );
}

export function occupiedRows(position: Position): number[] {
  return position.flatMap((size, row) => (size > 0 ? [row] : []));
}
