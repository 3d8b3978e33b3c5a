// Learn, as the inspector runs it. It is given no storage, so nothing of a learner's is read or changed.
import type { Subject } from '$lib/inspector/subject';
import type { CourseEvent, CourseInput } from '$lib/learn/flow/context';
import { courseMachine } from '$lib/learn/flow/machine';
import { eventFor, placeOf, viewOfTask } from '$lib/learn/flow/view';
import type { Intent, TaskView } from '$lib/learn/tasks/view';
import { selectOne } from './moves';

/** What the task's own buttons and counters would send. */
function intentsIn({ scene, canTake, buttons, showHow, showBundles }: TaskView): Intent[] {
  const table: Intent[] = [selectOne(scene), { type: 'CLEAR' }, { type: 'TAKE' }];
  return [
    ...(canTake !== undefined || scene.canSelect ? table : []),
    // Of several answers, the first stands for all.
    ...[showHow, showBundles, ...buttons].flatMap((button) => button?.event ?? []).reverse(),
  ];
}

export function lessonSubject(input: CourseInput): Subject<typeof courseMachine> {
  return {
    machine: courseMachine,
    input,
    events(course): Record<string, CourseEvent> {
      const view = viewOfTask(course);
      return {
        ...Object.fromEntries(
          (view ? intentsIn(view) : []).map((intent) => [intent.type, eventFor(intent)]),
        ),
        NEXT: { type: 'NEXT' },
        SKIP: { type: 'SKIP' },
        RETAKE: { type: 'RETAKE' },
        START_AGAIN: { type: 'START_AGAIN' },
        OPEN: { type: 'OPEN', place: placeOf(course), helpOff: false },
      };
    },
  };
}
