import type { Opponent } from '$lib/nim/opponents';
import { OPENING, type Position } from '$lib/nim/rules';

export type Seat = 'person' | Opponent;
/** In order of play. */
export type Seats = readonly [Seat, Seat];
export type Side = 0 | 1;

export interface Setup {
  readonly rows: Position;
  readonly seats: Seats;
}

/** The side that makes a game's move number `index`, counting from 0. */
export function sideOf(index: number): Side {
  return index % 2 === 0 ? 0 : 1;
}

export function opponentIn(seats: Seats): Opponent | undefined {
  return seats.find((seat) => seat !== 'person');
}

/** What the game page lets a player choose. */
export interface Settings {
  readonly opponent: 'casual' | 'perfect';
  readonly first: 'you' | 'computer';
}

export const INITIAL_SETTINGS: Settings = { opponent: 'casual', first: 'you' };

export function setupFor({ opponent, first }: Settings): Setup {
  return { rows: OPENING, seats: first === 'you' ? ['person', opponent] : [opponent, 'person'] };
}

export function settingsOf(seats: Seats): Settings {
  return {
    opponent: seats.includes('perfect') ? 'perfect' : 'casual',
    first: seats[0] === 'person' ? 'you' : 'computer',
  };
}
