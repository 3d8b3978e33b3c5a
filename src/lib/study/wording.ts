import { balanceWords } from '$lib/explain/balance';
import { limitWords, moveWords, ruleWords } from '$lib/explain/words';
import type { GameView } from '$lib/game/view';
import { latestMove, note } from '$lib/game/wording';
import { rowSize, takeLimit } from '$lib/nim/rules';
import type { StudySnapshot } from './machine';
import { continues } from './timeline';

/** What opens an announcement: the latest move, or where a jump has led. */
export function studyNews(study: StudySnapshot, game: GameView): string {
  const { moves, at } = study.context.timeline;
  if (study.matches({ timeline: 'playing' }) || moves.length === 0) return latestMove(game);
  return `Now at ${at > 0 ? `move ${at}` : 'the start'}.`;
}

function leavesPrepared(study: StudySnapshot, game: GameView): boolean {
  const { moves, selection, canSelect } = game;
  if (!selection || !canSelect || !study.matches({ keeping: 'kept' })) return false;
  return !continues(study.context.timeline, { ...game, moves: [...moves, selection] });
}

/** The line over the table. */
export function studyRule(study: StudySnapshot): string {
  const { start } = study.context.timeline;
  if (!study.matches({ keeping: 'sideTrip' })) return ruleWords(start);
  const key = study.matches({ view: 'tableOnly' }) ? 'Page Up' : 'Undo';
  // A review may stand before the fork.
  const back = study.matches({ timeline: 'reviewing' }) ? '' : ` ${key} leads back.`;
  return `Side trip.${back} ${limitWords(start)}`.trim();
}

export function studyNote(study: StudySnapshot, game: GameView): string {
  const { timeline, from, showBundles, replaced } = study.context;
  const { moves, at } = timeline;
  if (game.waiting) return 'It waits for you.';
  if (leavesPrepared(study, game)) return 'This starts a side trip. The prepared game is kept.';
  if (game.selection) {
    const { position, selection, personToMove } = game;
    const words = showBundles && personToMove ? balanceWords(position, selection) : note(game);
    // A tap further left selects no more than this.
    const stopped =
      personToMove &&
      selection.count === takeLimit(position) &&
      selection.count < rowSize(position, selection.row);
    return stopped ? `${words} You may take at most ${selection.count}.` : words;
  }
  if (replaced.length > 0 && study.matches({ keeping: 'free' }) && game.personToMove)
    return `${latestMove(game)} Undo brings back the last table.`;
  const undone = study.matches({ timeline: 'rewound' }) && from > at && moves[at];
  if (!undone) return note(game);
  return `Undid move ${at + 1}, ${moveWords(undone)}${from - at > 1 ? ', and what followed' : ''}.`;
}
