import { occupiedRows, play, type Move, type Position } from '$lib/nim/rules';
import { shapeOf, simplestWins, type Shape } from '$lib/nim/shapes';
import { groupSize, limitMatters } from '$lib/nim/strategy';

/** A paired position in the simplest true words. They read after the word "leaves". */
export function shapeWords(paired: Position): string {
  const rows = occupiedRows(paired).length;
  const group = groupSize(paired);
  return {
    empty: 'no counters',
    equal: rows === 2 ? 'two equal rows' : 'rows in equal pairs',
    multiples: `a multiple of ${group}${rows > 1 ? ' in every row' : ''}`,
    'one-two-three': '1-2-3',
    bundles: `a partner for every bundle${limitMatters(paired) ? `, with groups of ${group} set aside` : ''}`,
  }[shapeOf(paired)];
}

/** The shape's words, and how `who` goes on to win after leaving it. */
export function reasonFor(paired: Position, who = 'you'): string {
  const plans: Partial<Record<Shape, string>> = {
    equal: 'copy every move',
    multiples: `make each round take ${groupSize(paired)}`,
    'one-two-three': 'make equal rows after any move',
  };
  const plan = plans[shapeOf(paired)];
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

/** Every winning move with its reason, simplest first. Wherever one move is named, it is the first. */
export function explainWins(position: Position, who?: string): Win[] {
  return simplestWins(position).map((move) => {
    const left = play(position, move);
    const shape = shapeOf(left);
    const why =
      shape === 'empty' ? 'That takes the last counter.' : `That leaves ${reasonFor(left, who)}.`;
    return { move, shape, why };
  });
}
