// What a step of the course is, and which one comes next.
import type { StepPlace } from '$lib/links/learn';
import type { Task } from '../tasks/task';

export interface Step {
  /** Part of the step's link, so it never changes. */
  readonly name: string;
  /** The part of the course that it belongs to. */
  readonly chapter: 'Pairs' | 'Bundles' | 'Any table';
  readonly title: string;
  readonly tasks: readonly Task[];
}

export function stepTask(steps: readonly Step[], { step, index }: StepPlace): Task {
  const task = steps.find(({ name }) => name === step)?.tasks[index];
  if (!task) throw new RangeError(`The course has no part ${index + 1} of ${step}.`);
  return task;
}

/** The next part of the step, or else the next step. Nothing, after the last. */
export function stepAfter(steps: readonly Step[], place: StepPlace): StepPlace | undefined {
  const at = steps.findIndex(({ name }) => name === place.step);
  if (steps[at]?.tasks[place.index + 1]) return { ...place, index: place.index + 1 };
  const next = steps[at + 1];
  return next && { ...place, step: next.name, index: 0 };
}
