import { personMoves, type Setup, type Timeline } from '$lib/game/setup';

/** Before a person's last move; undefined if no person has moved. */
export function undoPoint(line: Timeline): number | undefined {
  const at = line.moves.findLastIndex((_, index) => index < line.at && personMoves(line, index));
  return at < 0 ? undefined : at;
}

/** A person's next turn, or else the end; undefined at the end. */
export function redoPoint(line: Timeline): number | undefined {
  if (line.at === line.moves.length) return;
  const at = line.moves.findIndex((_, index) => index > line.at && personMoves(line, index));
  return at < 0 ? line.moves.length : at;
}

export function sameSetup(one: Setup, other: Setup): boolean {
  return JSON.stringify([one.start, one.seats]) === JSON.stringify([other.start, other.seats]);
}
