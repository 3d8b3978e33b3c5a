import { unpaired } from '$lib/nim/bundles';
import { legalMoves, play, type Position } from '$lib/nim/rules';
import { groupSize, isPaired, limitMatters, rowValues } from '$lib/nim/strategy';
import { bundleWords, partnerWords } from './bundles';
import { explainWins } from './reasons';
import { moveWords } from './words';

/** The half of the proof that applies to a position, as paragraphs. */
export function proofFor(position: Position): string[] {
  const biggest = bundleWords(unpaired(rowValues(position)).slice(0, 1));
  const groups = `Set aside every group of ${groupSize(position)}: whatever is taken from one, the other side can take the rest. Only what is left makes bundles.`;
  return [
    ...(limitMatters(position) ? [groups] : []),
    isPaired(position)
      ? 'Every bundle has a partner. A move changes one row, and a number splits in only one way, so some pair must break.'
      : `The biggest bundle with no partner is ${biggest}. It is bigger than all the smaller sizes together, so its row can always shrink until the table is paired.`,
    'The empty table is paired too, so whoever always leaves pairs takes the last counter.',
  ];
}

/** From a paired position: each move, what it breaks, and the answer to it. */
export function answersFor(paired: Position): string[] {
  return legalMoves(paired).flatMap((move) => {
    const left = play(paired, move);
    return explainWins(left)
      .slice(0, 1)
      .map(
        (answer) =>
          `After ${moveWords(move)}, ${partnerWords(left)}. Answer: ${moveWords(answer.move)}.`,
      );
  });
}
