import { split } from '$lib/nim/bundles';
import { legalMoves, play, type Position } from '$lib/nim/rules';
import { simplestWin } from '$lib/nim/shapes';
import { groupSize, limitMatters, nimSum } from '$lib/nim/strategy';
import { moveWords } from './words';

/** The half of the proof that applies to a position, as paragraphs. */
export function proofFor(position: Position): string[] {
  const [biggest] = split(nimSum(position));
  const groups = `Set aside every group of ${groupSize(position)}: whatever is taken from one, the other side can take the rest. Only what is left counts in the xor.`;
  return [
    ...(limitMatters(position) ? [groups] : []),
    biggest
      ? `The biggest part of the xor is ${biggest}. That is more than all the smaller parts together, so a row that has it can always shrink until the xor is 0.`
      : 'The xor is 0. Every move changes exactly one of its numbers, so the xor cannot stay 0.',
    'The empty table is balanced too, so whoever always leaves 0 takes the last counter.',
  ];
}

/** From a balanced position: each move, the xor that it leaves, and the answer to it. */
export function answersFor(balanced: Position): string[] {
  return legalMoves(balanced).flatMap((move) => {
    const left = play(balanced, move);
    const answer = simplestWin(left);
    return answer
      ? `After ${moveWords(move)}, the xor is ${nimSum(left)}. Answer: ${moveWords(answer)}.`
      : [];
  });
}
