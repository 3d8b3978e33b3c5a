import { limitWords } from '$lib/explain/words';
import type { Position } from '$lib/nim/rules';
import type { Task } from './task';
import { GOAL, joined } from './view';

/** A position of Practice or of a set: choose a side, then win. */
export function exerciseAt(start: Position): Task {
  const advice = joined(GOAL, limitWords(start));
  const say = joined(limitWords(start), 'Only one choice lets you win.');
  return { kind: 'win', start, first: 'ask', bundles: 'offered', say, advice };
}
