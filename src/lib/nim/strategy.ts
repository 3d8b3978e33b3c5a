import { isLegal, rowSizes, takeLimit, type Move, type Position } from './rules';

/** JavaScript's own `^` wraps at 32 bits, and a row may be any size. */
export function xor(...numbers: number[]): number {
  return Number(numbers.reduce((sum, number) => sum ^ BigInt(number), 0n));
}

/** With takes of at most k, a group of k + 1 changes nothing: any take from it has an answer. */
export function groupSize(position: Position): number {
  return takeLimit(position) + 1;
}

/** The size of the ordinary Nim row that each row plays like: what is left after its groups. */
export function rowValues(position: Position): number[] {
  return rowSizes(position).map((size) => size % groupSize(position));
}

/** Whether any row is long enough for the limit on takes to matter. */
export function limitMatters(position: Position): boolean {
  return rowSizes(position).some((size) => size > takeLimit(position));
}

export function nimSum(position: Position): number {
  return xor(...rowValues(position));
}

/** Every bundle has a partner: the nim-sum is zero, and whoever must move loses to correct play. */
export function isPaired(position: Position): boolean {
  return nimSum(position) === 0;
}

/** Every move that leaves a paired position: at most one per row. */
export function winningMoves(position: Position): Move[] {
  const sum = nimSum(position);
  const group = groupSize(position);
  return rowValues(position).flatMap((value, row) => {
    const wanted = xor(value, sum);
    // Breaking into a group can raise a row's value.
    const move = { row, count: wanted > value ? value + group - wanted : value - wanted };
    return wanted < group && isLegal(position, move) ? [move] : [];
  });
}
