import { countersLeft, play, type Move, type Position } from '$lib/nim/rules';
import { shapeOf, simplestWin } from '$lib/nim/shapes';
import { winWords } from './balance';
import { simpleReason } from './shapes';
import { moveWords } from './words';

export interface Hint {
  readonly words: string;
  /** Offered only on a person's turn. */
  readonly move?: Move;
}

/** The hint keeps room for this much. */
export const LONGEST_HINT =
  'Take 2 from row 3. That leaves two equal rows (0 xor 5 xor 5 = 0), so you can make equal rows after any move.';

const AIM = 'Leave an xor of 0 on every turn, and you win.';

export function hintFor(position: Position, personToMove: boolean): Hint {
  if (countersLeft(position) === 0)
    return {
      words:
        'The table is empty, so the game is over. The way to win is to leave an xor of 0 on every turn.',
    };
  const move = simplestWin(position);
  if (!personToMove) {
    return {
      words: move
        ? 'Unbalanced: the xor is not 0. The computer can force a win, if it finds the way.'
        : 'Balanced: the xor is 0. Whatever the computer takes, you will have a winning move.',
    };
  }
  if (move) {
    const aim = shapeOf(play(position, move)) === 'bundles' ? ` ${AIM}` : '';
    return { words: `Take ${moveWords(move)}. ${winWords(position, move)}${aim}`, move };
  }
  const simple = simpleReason(position);
  return {
    words: simple
      ? `Balanced, so no move wins. You face ${simple.shape}, so the other side can ${simple.plan}.`
      : 'Balanced: the xor is 0 now, so no move can leave 0. You can win only if the other side makes a mistake.',
  };
}
