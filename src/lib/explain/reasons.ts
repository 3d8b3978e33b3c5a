// Why a position or a move wins, in the course's words.
import { countersLeft, play, type Move, type Position } from '$lib/nim/rules';
import { shapeOf, simplestWins, type Shape } from '$lib/nim/shapes';
import { groupSize, limitMatters } from '$lib/nim/strategy';
import { simpleReason } from './shapes';

/** A paired position in the simplest true words. They read after the word "leaves". */
export function shapeWords(paired: Position): string {
  if (countersLeft(paired) === 0) return 'no counters';
  const groups = limitMatters(paired) ? `, with groups of ${groupSize(paired)} set aside` : '';
  return simpleReason(paired)?.shape ?? `a partner for every bundle${groups}`;
}

/** The shape's words, and how `who` goes on to win after leaving it. */
export function reasonFor(paired: Position, who = 'you'): string {
  const plan = simpleReason(paired)?.plan;
  return shapeWords(paired) + (plan ? `, so ${who} can ${plan}` : '');
}

/** Why whoever must move from a paired position loses, as a sentence. */
export function whyItLoses(paired: Position): string {
  return shapeOf(paired) === 'bundles'
    ? `The table is paired: it has ${shapeWords(paired)}.`
    : `The table has ${reasonFor(paired, 'the second player')}.`;
}

export interface Win {
  readonly move: Move;
  /** The shape that it leaves. */
  readonly shape: Shape;
  /** Why it wins, as a sentence. */
  readonly why: string;
}

/** Every winning move with its reason, simplest first. */
export function explainWins(position: Position): Win[] {
  return simplestWins(position).map((move) => {
    const left = play(position, move);
    const shape = shapeOf(left);
    const why =
      shape === 'empty' ? 'That takes the last counter.' : `That leaves ${reasonFor(left)}.`;
    return { move, shape, why };
  });
}
