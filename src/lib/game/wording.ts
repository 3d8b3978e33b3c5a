import type { Opponent } from '$lib/nim/opponents';
import { rowSize, rowSizes, takeLimit, type Move } from '$lib/nim/rules';
import { listOf, moveWords, plural } from '$lib/explain/words';
import { opponentIn, sideOf, type Seats, type Played, type Side } from './setup';
import type { GameView } from './view';

export const OPPONENT_NAMES: Record<Opponent, string> = {
  beginner: 'Beginner',
  casual: 'Casual',
  perfect: 'Perfect',
  tutor: 'Perfect',
};

export function playerName(seats: Seats, side: Side): string {
  if (!opponentIn(seats)) return `Player ${side + 1}`;
  return seats[side] === 'person' ? 'You' : 'Computer';
}

/** The turn label, or the result in its place. */
export function headline({ winner, seats, moves, personToMove }: GameView): string {
  if (winner !== undefined) {
    const name = playerName(seats, winner);
    return name === 'You' ? 'You win' : `${name} wins`;
  }
  if (!personToMove) return 'Computer’s turn';
  return opponentIn(seats) ? 'Your turn' : `${playerName(seats, sideOf(moves.length))}’s turn`;
}

export const HOW_TO_SELECT = 'Tap a counter to pick it and all to its right.';

/** The longest of the notes. The page keeps room for it. */
export const FIRST_NOTE = `Take any number from one row. ${HOW_TO_SELECT}`;

/** The line under the turn label. */
export function note(game: GameView): string {
  const { winner, seats, moves, position, selection, personToMove } = game;
  if (winner !== undefined) {
    const opponent = opponentIn(seats);
    return plural(moves.length, 'move') + (opponent ? ` against ${OPPONENT_NAMES[opponent]}` : '');
  }
  if (!selection) {
    if (!personToMove) return 'Thinking…';
    const most = takeLimit(position);
    if (moves.length === 0)
      return most < Infinity ? `Take up to ${most} from one row. ${HOW_TO_SELECT}` : FIRST_NOTE;
    const firstTurn = moves.length === 1 && opponentIn(seats);
    return firstTurn ? `${latestMove(game)} ${HOW_TO_SELECT}` : latestMove(game);
  }
  if (!personToMove) return `Taking ${moveWords(selection)}.`;
  const left = rowSize(position, selection.row) - selection.count;
  return `Row ${selection.row + 1} will keep ${plural(left, 'counter')}.`;
}

/** "You took 2 from row 3", for the game's move number `index`. */
export function tookWords(seats: Seats, index: number, move: Move): string {
  return `${playerName(seats, sideOf(index))} took ${moveWords(move)}`;
}

export function latestMove({ seats, moves }: Played): string {
  const last = moves.at(-1);
  return last ? `${tookWords(seats, moves.length - 1, last)}.` : 'New game.';
}

/** What a screen reader hears after each move. */
export function announcement(
  game: GameView,
  news = latestMove(game),
  label = headline(game),
): string {
  const { moves, position } = game;
  const stop = label.endsWith('?') ? '' : '.';
  const next = game.winner === undefined ? stop : `, in ${plural(moves.length, 'move')}.`;
  return `${news} The rows hold ${listOf(rowSizes(position))}. ${label}${next}`;
}
