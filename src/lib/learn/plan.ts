// Which task is at a place, and which place comes next.
import { writeLink, type Place } from '$lib/links/learn';
import { testPositions } from './exam';
import { practicePosition } from './practice';
import type { Task } from './tasks/task';

export interface Step {
  /** Part of the step's link, so it never changes. */
  readonly name: string;
  /** The part of the course that it belongs to. */
  readonly chapter: 'Pairs' | 'Bundles' | 'Any table';
  readonly title: string;
  readonly tasks: readonly Task[];
}

interface Plan {
  readonly steps: readonly Step[];
  readonly place: Place;
  readonly seed: number;
}

/** Names a task. The test's positions share one link, so that alone would not do. */
export function keyOf(place: Place): string {
  return writeLink(place) + (place.kind === 'test' ? place.index : '');
}

/** Nothing, where the place is an ending. Practice has none. */
export function taskAt({ steps, place, seed }: Plan): Task | undefined {
  if (place.kind === 'recap') return;
  if (place.kind === 'course')
    return steps.find(({ name }) => name === place.step)?.tasks[place.index];
  if (place.kind === 'test') {
    const start = testPositions(seed)[place.index];
    const say = `Table ${place.index + 1} of 3. Win it with no help and no slip: no wrong choice, and no wrong move.`;
    return start && { kind: 'win', start, first: 'ask', test: true, say };
  }
  const start =
    place.kind === 'set' ? place.positions[place.index] : practicePosition(place.level, seed);
  return start && { kind: 'win', start, first: 'ask' };
}

export function nextPlace(plan: Plan): Place {
  const { steps, place } = plan;
  if (!('index' in place)) return place;
  const next = { ...place, index: place.index + 1 };
  if (place.kind !== 'course' || taskAt({ ...plan, place: next })) return next;
  const step = steps[steps.findIndex(({ name }) => name === place.step) + 1];
  return step ? { kind: 'course', step: step.name, index: 0 } : { kind: 'test', index: 0 };
}
