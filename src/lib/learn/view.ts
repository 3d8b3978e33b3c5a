import { latest } from '$lib/game/actor';
import type { AnyActorRef } from 'xstate';
import { effortIn, type CourseSnapshot } from './machine';
import type { Screen } from './tasks/task';
import { breakScreen } from './tasks/break.view';
import { questionsScreen } from './tasks/questions.view';
import { splitScreen } from './tasks/split.view';
import { spotScreen } from './tasks/spot.view';
import { winScreen } from './tasks/win.view';

/** By the course's state, which is named after the machine that it invokes. */
const VIEWS = {
  win: winScreen,
  split: splitScreen,
  spot: spotScreen,
  questions: questionsScreen,
  break: breakScreen,
};

/** What the task in hand shows. Nothing, at an ending. */
export function screenOf({ value, children, context }: CourseSnapshot): Screen | undefined {
  const task: AnyActorRef | undefined = children.task;
  if (!task || value.task === 'choosing' || value.task === 'ended') return;
  return VIEWS[value.task](latest(task), effortIn(context));
}
