// Which task is at a place, and which place comes next.
import type { Place } from '$lib/links/learn';
import { practicePosition } from './practice';
import type { Task } from './tasks/task';

export interface Step {
  /** Part of the step's link, so it never changes. */
  readonly name: string;
  readonly title: string;
  readonly tasks: readonly Task[];
}

interface Plan {
  readonly steps: readonly Step[];
  readonly place: Place;
  readonly seed: number;
}

/** Nothing, where the place is an ending. Practice has none. */
export function taskAt({ steps, place, seed }: Plan): Task | undefined {
  if (place.kind === 'recap') return;
  if (place.kind === 'course')
    return steps.find(({ name }) => name === place.step)?.tasks[place.index];
  const start =
    place.kind === 'set' ? place.positions[place.index] : practicePosition(place.level, seed);
  return start && { kind: 'win', start, first: 'ask' };
}

export function nextPlace(plan: Plan): Place {
  const { steps, place } = plan;
  if (!('index' in place)) return place;
  const next = { ...place, index: place.index + 1 };
  if (place.kind === 'set' || taskAt({ ...plan, place: next })) return next;
  const step = steps[steps.findIndex(({ name }) => name === place.step) + 1];
  return step ? { kind: 'course', step: step.name, index: 0 } : { kind: 'recap' };
}
