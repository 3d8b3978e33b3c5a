import { placesToPlay } from '$lib/nim/method';
import { countersLeft, occupiedRows, play, type Move, type Position } from '$lib/nim/rules';
import { simplestWin } from '$lib/nim/shapes';
import { limitMatters, rowValues, xor } from '$lib/nim/strategy';
import { winWords } from './balance';
import { simpleReason } from './shapes';
import { moveWords } from './words';

export interface Hint {
  readonly lead: string;
  /** What follows from the xor: two more steps of the method, or one reason. */
  readonly reasons: readonly string[];
  /** Offered only on a person's turn. */
  readonly move?: Move;
}

const AIM = 'Leave 0 on every turn, and you win.';

function reasonsFor(position: Position, move: Move): string[] {
  const left = play(position, move);
  const simple = countersLeft(left) === 0 || simpleReason(left);
  const why = winWords(position, move) + (simple ? '' : ` ${AIM}`);
  // With a limit on takes, the simplest move may be one that the method does not find.
  const found = placesToPlay(position).some(({ row }) => row === move.row);
  if (!found || (simple && occupiedRows(position).length < 3)) return [why];
  const others = rowValues(position).toSpliced(move.row, 1);
  const keep = xor(...others);
  const sum = others.length > 1 ? `rows make ${others.join(' xor ')} =` : 'row makes';
  const groups = limitMatters(position) ? ' and the row’s whole groups' : '';
  return [
    `Choose a row that holds the biggest part left: row ${move.row + 1}.`,
    `The other ${sum} ${keep}, so keep ${keep}${groups}. ${why}`,
  ];
}

export function hintFor(position: Position, personToMove: boolean): Hint {
  const saying = (lead: string, reason: string): Hint => ({ lead, reasons: [reason] });
  if (countersLeft(position) === 0)
    return saying('The game is over.', 'The way to win is to leave an xor of 0 on every turn.');
  const move = simplestWin(position);
  if (!personToMove) {
    return move
      ? saying(
          'Unbalanced.',
          'The xor is not 0, so the computer can force a win, if it finds the way.',
        )
      : saying(
          'Balanced.',
          'The xor is 0. Whatever the computer takes, you will have a winning move.',
        );
  }
  if (move) return { lead: `Take ${moveWords(move)}.`, reasons: reasonsFor(position, move), move };
  const simple = simpleReason(position);
  return saying(
    'Balanced: no move wins.',
    simple
      ? `You face ${simple.shape}, so the other side can ${simple.plan}.`
      : 'The xor is 0 now, so no move can leave 0. You can win only if the other side makes a mistake.',
  );
}
