import { settingsOf, type Settings } from './settings';
import type { GameView } from './view';
import { note } from './wording';

/** What the game page says of a result, and the next game that it offers. */
export interface Ending {
  readonly note: string;
  readonly beatPerfect?: boolean;
  readonly next?: { readonly label: string; readonly settings: Settings };
}

/** The game page's note before the end. It names Perfect, whose setting may be off the screen. */
export function playNote(game: GameView): string {
  const fresh = game.moves.length === 0 && game.personToMove && !game.selection;
  return fresh && game.seats.includes('perfect')
    ? `You are playing Perfect. ${note(game)}`
    : note(game);
}

export function endingOf(game: GameView): Ending {
  const { opponent, first } = settingsOf(game.seats);
  const moves = note(game);
  // Moving second against Perfect could not be won.
  const settings: Settings = { opponent: 'perfect', first: 'you' };
  if (opponent === 'casual')
    return { note: moves, next: game.won ? { label: 'Try Perfect', settings } : undefined };
  if (game.won)
    return {
      note: `${moves}. It never misses a win, and you never gave it one.`,
      beatPerfect: true,
    };
  if (first === 'you') return { note: moves };
  return {
    note: `${moves}. It moved first, so this game could not be won.`,
    next: { label: 'Move first', settings },
  };
}
