// What Learn's chart knows, and the events that it hears.
import type { Played } from '$lib/game/setup';
import { FIRST_STEP, readLink } from '$lib/links/learn';
import type { ExerciseSet, Level, Opened, Place, StepPlace } from '$lib/links/learn';
import { joinAt } from '../course/short-way';
import type { Step } from '../course/step';
import { NO_ATTEMPT, type Attempt } from '../sets/attempts';
import type { Effort, GameSoFar, Task, TaskEvent, TaskInput, TaskNews } from '../tasks/task';
import type { Leaving } from '../tasks/view';
import type { Test } from '../exam/exam';
import type { Progress } from './progress';
import type { StorageNews } from './records';

export interface CourseInput {
  readonly steps: readonly Step[];
  readonly seed: number;
}

export interface CourseContext extends CourseInput {
  readonly progress: Progress;
  readonly helpOff: boolean;
  /** Each of these three is the last that was open. The chart's state says which is on show. */
  readonly step: StepPlace;
  readonly level: Level;
  readonly set: ExerciseSet;
  /** How the task in hand is going. */
  readonly effort: Effort;
  /** The game on the test's table, once the right side is chosen. It is not stored. */
  readonly testGame?: Played;
  /** It lasts while it is on show. */
  readonly attempt: Attempt;
  /** It ends when Results is left, and is never stored. */
  readonly name: string;
  /** When the device's copy of an attempt at the set was last played. */
  readonly playedAt?: number;
  /** The link back to the set that this page last showed. */
  readonly openSet?: string;
}

export type CourseEvent =
  /** With a `seed`, the task is dealt as it was when it had that seed. */
  | ({ type: 'OPEN'; seed?: number } & Opened)
  | { type: 'PRESS'; event: TaskEvent }
  | { type: 'SIGN'; name: string }
  | Leaving
  | { type: 'START_AGAIN' | 'GO_ON' | 'START_AFRESH' }
  | TaskNews
  | GameSoFar
  | StorageNews;

export const firstContext = (input: CourseInput): CourseContext => ({
  ...input,
  helpOff: false,
  step: FIRST_STEP,
  level: 'classic',
  set: { kind: 'set', positions: [] },
  effort: {},
  progress: { done: [] },
  attempt: NO_ATTEMPT,
  name: '',
});

/** Where the course goes on. A stored link to anything else counts as none. */
export function placeLeft({ progress, steps }: CourseContext): Place {
  const { place } = readLink(progress.place ?? '', steps);
  return place && ['course', 'test', 'recap'].includes(place.kind) ? place : FIRST_STEP;
}

export function placeOpened(context: CourseContext, { place, pastRules }: Opened): Place {
  return place ?? (pastRules ? joinAt(placeLeft(context)) : placeLeft(context));
}

export function opening(context: CourseContext, opened: Opened): Partial<CourseContext> {
  const place = placeOpened(context, opened);
  return {
    helpOff: opened.helpOff,
    ...(place.kind === 'course' && { step: place }),
    ...(place.kind === 'practice' && { level: place.level }),
    ...(place.kind === 'set' && { set: place }),
  };
}

export function testIn({ progress }: CourseContext): Test {
  if (!progress.test) throw new RangeError('No test has been dealt.');
  return progress.test;
}

/** Makes the `input` of a task's `invoke`. */
export function given(taskIn: (context: CourseContext) => Task) {
  return ({ context }: { context: CourseContext }): TaskInput => ({
    task: taskIn(context),
    helpOff: context.helpOff,
    seed: context.seed,
  });
}

/** A selection changes nothing until Take. */
export const isSelecting = (event: CourseEvent): boolean =>
  event.type === 'PRESS' && ['SELECT', 'CLEAR'].includes(event.event.type);

const NEWS: Record<TaskNews['type'] | 'SKIP' | 'PRESS', Effort> = {
  PRESS: { begun: true, skipped: false },
  SKIP: { skipped: true },
  SLIPPED: { slipped: true },
  HELPED: { helped: true },
  SOLVED: { solved: true },
};

/** What an event adds to the effort. */
export const newsIn = ({ type }: { type: keyof typeof NEWS }): Effort => NEWS[type];
