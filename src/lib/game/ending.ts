import { isPaired } from '$lib/nim/strategy';
import { settingsOf, type Settings } from './settings';
import { personMoves, positionIn, type Played } from './setup';
import type { GameView } from './view';
import { announcement, HOW_TO_SELECT, note, OPPONENT_NAMES } from './wording';

/** What the game page makes of a result. */
export interface Ending {
  readonly kind: 'win' | 'best-win' | 'loss';
  /** Takes the place of the turn label and its note. */
  readonly note: string;
  readonly next?: { readonly label: string; readonly settings: Settings };
}

/** The game page's note before the end. It names Perfect, whose setting may be off the screen. */
export function playNote(game: GameView): string {
  const fresh = game.moves.length === 0 && game.personToMove && !game.selection;
  return fresh && game.seats.includes('perfect')
    ? `You are playing Perfect. ${HOW_TO_SELECT}`
    : note(game);
}

function personHadAWin(game: Played): boolean {
  return game.moves.some(
    (_, at) =>
      personMoves(game, at) && !isPaired(positionIn({ ...game, moves: game.moves.slice(0, at) })),
  );
}

export function endingOf(game: GameView): Ending {
  const { opponent } = settingsOf(game.seats);
  if (game.won && opponent === 'perfect') {
    return {
      kind: 'best-win',
      note: 'You beat Perfect! It never misses a win, and you never gave it one.',
    };
  }
  if (game.won) {
    return {
      kind: 'win',
      note: 'Well played. Casual makes mistakes. Perfect never does.',
      next: { label: 'Try Perfect', settings: { opponent: 'perfect', first: 'you' } },
    };
  }
  if (personHadAWin(game))
    return { kind: 'loss', note: 'This game could have been won. The review shows where.' };
  return {
    kind: 'loss',
    note: `${OPPONENT_NAMES[opponent]} moved first and made no mistake, so this game could not be won.`,
    next: { label: 'Move first', settings: { opponent, first: 'you' } },
  };
}

/** What a screen reader hears at the end. */
export function endingAnnouncement(game: GameView): string {
  return `${announcement(game)} ${endingOf(game).note}`;
}
