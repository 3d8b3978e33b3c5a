// The short way: how to win the usual game from a list of shapes.
import { FIRST_STEP, type Place } from '$lib/links/learn';
import { OPENING } from '$lib/nim/rules';
import type { Task } from '../tasks/task';

/** Where someone who has played the game joins the course: past the rules, or where they left it. */
export function joinAt(left: Place): Place {
  const notBegun = left.kind === 'course' && left.step === FIRST_STEP.step;
  return notBegun ? { kind: 'course', step: 'copy', index: 0 } : left;
}

export function shapesGame(left: Place): Task {
  return {
    kind: 'win',
    start: OPENING,
    shapes: true,
    say: 'Take 1 from any row. This opponent never misses a win.',
    advice: 'Leave one of the shapes, in any order. With one row left, take it all.',
    done: 'The shapes win in the game too, when you move first. Choose Perfect there, and beat it.',
    exits: [{ label: 'Play the game' }, { label: 'Why it works', to: joinAt(left) }],
  };
}
