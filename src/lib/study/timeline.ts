import { personMoves, type Played, type Setup, type Timeline } from '$lib/game/setup';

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

/** Whether `line` is `game`, or goes on from it. */
export function continues(line: Played, game: Played): boolean {
  return (
    sameSetup(line, game) &&
    game.moves.every(({ row, count }, at) => {
      const move = line.moves[at];
      return move?.row === row && move.count === count;
    })
  );
}

/** The timeline once `game` is played. Only a move that differs drops the later ones. */
export function afterPlaying(line: Timeline, game: Played): Timeline {
  return { ...(continues(line, game) ? line : game), at: game.moves.length };
}

/** The computer is to move, and its move is already in the timeline. */
export const computerIsNext = (line: Timeline): boolean =>
  line.at < line.moves.length && !personMoves(line, line.at);
