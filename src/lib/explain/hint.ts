import { countersLeft, type Move, type Position } from '$lib/nim/rules';
import { shapeOf } from '$lib/nim/shapes';
import { explainWins, reasonFor, shapeWords } from './reasons';
import { moveWords } from './words';

export interface Hint {
  readonly words: string;
  /** Offered only on a person's turn. */
  readonly move?: Move;
}

/** The hint keeps room for this much. */
export const LONGEST_HINT =
  'Balanced, so no move wins. You face 1-2-3, so the other side can make equal rows after any move.';

export function hintFor(position: Position, personToMove: boolean): Hint {
  if (countersLeft(position) === 0) return { words: 'The table is empty, so the game is over.' };
  const [win] = explainWins(position);
  if (win && personToMove)
    return { words: `Take ${moveWords(win.move)}. ${win.why}`, move: win.move };
  if (win)
    return {
      words: 'Unbalanced, with the computer to move. It can force a win, if it finds the way.',
    };
  if (!personToMove) return { words: `Balanced. You left ${reasonFor(position)}.` };
  const why =
    shapeOf(position) === 'bundles'
      ? `The table is paired: it has ${shapeWords(position)}.`
      : `You face ${reasonFor(position, 'the other side')}.`;
  return { words: `Balanced, so no move wins. ${why}` };
}
