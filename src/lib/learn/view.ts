import { latest } from '$lib/statechart/binding';
import { type CourseSnapshot } from './machine';
import { KINDS } from './tasks/kinds';
import type { TaskView } from './tasks/view';

/** What the task in hand shows. Nothing, at an ending. */
export function viewOfTask({ children, context }: CourseSnapshot): TaskView | undefined {
  if (!children.task) return;
  const task = latest<ReturnType<typeof children.task.getSnapshot>>(children.task);
  return KINDS[task.context.task.kind].view(task, context.effort);
}
