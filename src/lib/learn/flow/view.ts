// What the screens ask of the chart's snapshot.
import type { Place } from '$lib/links/learn';
import { latest } from '$lib/statechart/binding';
import { KINDS } from '../tasks/kinds';
import type { Intent, Leaving, TaskView } from '../tasks/view';
import type { CourseEvent } from './context';
import type { CourseSnapshot } from './machine';

/** What the task in hand shows. Nothing, on a page to read. */
export function viewOfTask({ children, context }: CourseSnapshot): TaskView | undefined {
  if (!children.task) return;
  const task = latest<ReturnType<typeof children.task.getSnapshot>>(children.task);
  return KINDS[task.context.task.kind].view(task, context.effort);
}

/** The place on show, as a link names it. */
export function placeOf(course: CourseSnapshot): Place {
  const { step, level, set } = course.context;
  if (course.matches('steps')) return step;
  if (course.matches('set')) return set;
  if (course.matches('practice')) return { kind: 'practice', level };
  if (course.matches('test')) return { kind: 'test' };
  if (course.matches('recap')) return { kind: 'recap' };
  return { kind: 'shapes', index: Number(course.matches('shapesGame')) };
}

const leaves = (intent: Intent): intent is Leaving =>
  ['NEXT', 'SKIP', 'RETAKE', 'GO_TO'].includes(intent.type);

/** A button asks the course to leave the task, or else goes down to the task. */
export function eventFor(intent: Intent): CourseEvent {
  return leaves(intent) ? intent : { type: 'PRESS', event: intent };
}
