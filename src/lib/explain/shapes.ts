// The reasons that need neither the course's words nor xor. Both vocabularies use them first.
import { occupiedRows, type Position } from '$lib/nim/rules';
import { shapeOf } from '$lib/nim/shapes';
import { groupSize } from '$lib/nim/strategy';

export interface SimpleReason {
  /** Reads after the word "leaves". */
  readonly shape: string;
  /** How whoever left it goes on to win. Reads after "so you can". */
  readonly plan: string;
}

/** Why whoever must move from this position loses, where that can be seen at a glance. */
export function simpleReason(lost: Position): SimpleReason | undefined {
  const rows = occupiedRows(lost).length;
  const group = groupSize(lost);
  return {
    empty: undefined,
    equal: {
      shape: rows === 2 ? 'two equal rows' : 'rows in equal pairs',
      plan: 'copy every move',
    },
    multiples: {
      shape: `a multiple of ${group}${rows > 1 ? ' in every row' : ''}`,
      plan: `make each round take ${group}`,
    },
    'one-two-three': { shape: '1/2/3', plan: 'make equal rows after any move' },
    bundles: undefined,
  }[shapeOf(lost)];
}
