// A position in the words of every page but Learn: xor, and balanced.
import { countersLeft, play, rowSize, rowSizes, type Move, type Position } from '$lib/nim/rules';
import { groupSize, limitMatters, nimSum, rowValues } from '$lib/nim/strategy';
import { simpleReason } from './shapes';

/** "3 xor 5 xor 7 = 1". */
export function workedSum(position: Position): string {
  const values = rowValues(position);
  const sum = values.length > 1 ? `${values.join(' xor ')} =` : 'an xor of';
  const groups = limitMatters(position) ? `, with groups of ${groupSize(position)} set aside` : '';
  return `${sum} ${nimSum(position)}${groups}`;
}

/** Why a winning move wins: the zero that it leaves, with a simpler reason where there is one. */
export function winWords(position: Position, move: Move, who = 'you', that = 'That'): string {
  const left = play(position, move);
  const rows = rowSizes(left);
  const sum = rows.length > 1 ? `: ${workedSum(left)}` : '';
  if (countersLeft(left) === 0) return `${that} takes the last counter${sum}.`;
  const simple = simpleReason(left);
  return simple
    ? `${that} leaves ${simple.shape}, so ${who} can ${simple.plan}${sum}.`
    : `${that} leaves ${rows.join('/')}, a balanced table${sum}.`;
}

/** What a selection would leave. */
export function balanceWords(position: Position, move: Move): string {
  const left = play(position, move);
  const verdict = nimSum(left) === 0 ? 'balanced' : `not balanced, with an xor of ${nimSum(left)}`;
  return `Row ${move.row + 1} will keep ${rowSize(left, move.row)}: ${verdict}.`;
}

/** The largest number that a sum can hold in a game from this start. */
export function largestValue(start: Position): number {
  return Math.min(Math.max(...rowSizes(start)), groupSize(start) - 1);
}
