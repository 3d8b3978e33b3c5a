import type { Move, Position } from './rules';

/** JavaScript's own `^` wraps at 32 bits, and a row may be any size. */
function xor(a: number, b: number): number {
  return Number(BigInt(a) ^ BigInt(b));
}

export function nimSum(position: Position): number {
  return position.reduce(xor, 0);
}

/** Whoever must move in a balanced position loses to correct play. */
export function isBalanced(position: Position): boolean {
  return nimSum(position) === 0;
}

/** Every move that leaves a balanced position: at most one per row. */
export function winningMoves(position: Position): Move[] {
  const sum = nimSum(position);
  return position
    .map((size, row) => ({ row, count: size - xor(size, sum) }))
    .filter(({ count }) => count > 0);
}
