import type { Opponent } from '$lib/nim/opponents';
import { countersLeft, playAll, type Move, type Position } from '$lib/nim/rules';

export type Seat = 'person' | Opponent;
/** In order of play. */
export type Seats = readonly [Seat, Seat];
export type Side = 0 | 1;

export interface Setup {
  readonly start: Position;
  readonly seats: Seats;
}

/** A game so far. Everything else about it is derived, below. */
export interface Played extends Setup {
  readonly moves: readonly Move[];
}

/** A game's moves, and a place among them. Moves from `at` onwards can be redone. */
export interface Timeline extends Played {
  readonly at: number;
}

/** The side that makes a game's move number `index`, counting from 0. */
export function sideOf(index: number): Side {
  return index % 2 === 0 ? 0 : 1;
}

/** Whether a person makes the game's move number `index`. */
export function personMoves({ seats }: Setup, index: number): boolean {
  return seats[sideOf(index)] === 'person';
}

export function positionIn({ start, moves }: Played): Position {
  return playAll(start, moves);
}

export function moverIn({ seats, moves }: Played): Seat {
  return seats[sideOf(moves.length)];
}

/** The side that took the last counter, once one has. */
export function winnerIn(game: Played): Side | undefined {
  return countersLeft(positionIn(game)) === 0 ? sideOf(game.moves.length - 1) : undefined;
}

export function personWon(game: Played): boolean {
  const winner = winnerIn(game);
  return winner !== undefined && game.seats[winner] === 'person';
}

export function opponentIn(seats: Seats): Opponent | undefined {
  return seats.find((seat) => seat !== 'person');
}
