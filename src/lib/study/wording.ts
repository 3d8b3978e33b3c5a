import { balanceWords } from '$lib/explain/balance';
import { moveWords } from '$lib/explain/words';
import type { GameView } from '$lib/game/view';
import { latestMove, note } from '$lib/game/wording';
import type { StudySnapshot } from './machine';
import { continues } from './timeline';

/** What opens an announcement: the latest move, or where a jump has led. */
export function studyNews(study: StudySnapshot, game: GameView): string {
  const { moves, at } = study.context.timeline;
  if (study.matches({ timeline: 'playing' }) || moves.length === 0) return latestMove(game);
  return `Now at ${at > 0 ? `move ${at}` : 'the start'}.`;
}

function leavesPrepared(study: StudySnapshot, game: GameView): boolean {
  const { prepared } = study.context;
  const { moves, selection, canSelect } = game;
  if (!prepared || !selection || !canSelect || !study.matches({ view: 'tableOnly' })) return false;
  const onIt = moves.length < prepared.moves.length && continues(prepared, game);
  return onIt && !continues(prepared, { ...game, moves: [...moves, selection] });
}

export function studyNote(study: StudySnapshot, game: GameView): string {
  const { timeline, from, showBundles, replaced } = study.context;
  const { moves, at } = timeline;
  if (game.waiting) return 'It waits for you.';
  if (leavesPrepared(study, game)) return 'This leaves the prepared game. Restart brings it back.';
  if (game.selection)
    return showBundles && game.personToMove
      ? balanceWords(game.position, game.selection)
      : note(game);
  if (replaced.length > 0 && game.personToMove)
    return `${latestMove(game)} Undo brings back the last table.`;
  const undone = study.matches({ timeline: 'rewound' }) && from > at && moves[at];
  if (!undone) return note(game);
  return `Undid move ${at + 1}, ${moveWords(undone)}${from - at > 1 ? ', and what followed' : ''}.`;
}
