// The hint's first layer: the answer, and one reason.
import { countersLeft, type Move, type Position } from '$lib/nim/rules';
import { simplestWin } from '$lib/nim/shapes';
import { winWords } from './balance';
import { simpleReason } from './shapes';
import { moveWords } from './words';

export interface Hint {
  readonly lead: string;
  /** Missing after the end. */
  readonly reason?: string;
  /** Offered only on a person's turn. */
  readonly move?: Move;
}

export function hintFor(position: Position, personToMove: boolean): Hint {
  if (countersLeft(position) === 0) return { lead: 'The game is over.' };
  const move = simplestWin(position);
  if (!personToMove) {
    return move
      ? { lead: 'Unbalanced.', reason: 'The computer can force a win, if it finds the way.' }
      : { lead: 'Balanced.', reason: 'Whatever the computer takes, you will have a winning move.' };
  }
  if (move)
    return {
      lead: `Take ${moveWords(move)}.`,
      reason: winWords(position, move, 'you', 'That move'),
      move,
    };
  const simple = simpleReason(position);
  return {
    lead: 'Balanced: no move wins.',
    reason: simple
      ? `You face ${simple.shape}, so the other side can ${simple.plan}.`
      : 'No move leaves an xor of 0. You can win only if the other side slips.',
  };
}
