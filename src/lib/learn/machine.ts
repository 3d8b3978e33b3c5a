import { senderTo } from '$lib/game/child';
import { FIRST_STEP, writeLink, type Place } from '$lib/links/learn';
import { drawSeed, randomFrom } from '$lib/nim/random';
import { assertEvent, assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import { nextPlace, taskAt, type Step } from './plan';
import type { Effort, Request, TaskEvent, TaskInput, TaskNews } from './tasks/task';
import { winMachine } from './tasks/win.machine';

export type Outcome = 'first-try' | 'slip' | 'help' | 'skipped';

export interface CourseContext {
  readonly steps: readonly Step[];
  readonly place: Place;
  /** Where the link back from Practice leads. */
  readonly coursePlace: Place;
  /** What was wrong with the link. */
  readonly problems: readonly string[];
  /** By each task's link: how the latest attempt is going, and how the first one ended. */
  readonly efforts: Readonly<Record<string, Effort>>;
  readonly outcomes: Readonly<Record<string, Outcome>>;
  readonly seed: number;
}

export type CourseEvent =
  | { type: 'OPEN'; place: Place; problems: readonly string[] }
  | { type: 'TABLE'; event: TaskEvent }
  | { type: 'PRESS'; event: Request }
  | { type: 'NEXT' | 'SKIP' | 'DISMISS' }
  | TaskNews;

export type CourseSnapshot = SnapshotFrom<typeof courseMachine>;

/** In milliseconds: longer than a double press takes. */
export const SETTLE = 350;

const sendToTask = senderTo<TaskEvent>('task');

export const effortIn = ({ efforts, place }: CourseContext): Effort =>
  efforts[writeLink(place)] ?? {};

function withEffort(context: CourseContext, effort: Effort): Partial<CourseContext> {
  return { efforts: { ...context.efforts, [writeLink(context.place)]: effort } };
}

function withOutcome({ outcomes, place }: CourseContext, outcome: Outcome): Partial<CourseContext> {
  return { outcomes: { [writeLink(place)]: outcome, ...outcomes } };
}

function goTo(context: CourseContext, place: Place): Partial<CourseContext> {
  const aside = place.kind === 'practice' || place.kind === 'set';
  // An unfinished task keeps its slips, so that leaving and returning is not a first try.
  const afresh = place.kind === 'practice' || effortIn({ ...context, place }).solved;
  return {
    ...(afresh && withEffort({ ...context, place }, {})),
    place,
    coursePlace: aside ? context.coursePlace : place,
    problems: [],
    seed: drawSeed(randomFrom(context.seed)),
  };
}

function input({ context }: { context: CourseContext }): TaskInput {
  const task = taskAt(context);
  if (!task) throw new RangeError('There is no task at this place.');
  return { task, seed: context.seed };
}

export const courseMachine = setup({
  types: {
    input: {} as Pick<CourseContext, 'steps' | 'seed'>,
    context: {} as CourseContext,
    events: {} as CourseEvent,
  },
  actors: { win: winMachine },
  delays: { settle: SETTLE },
  guards: {
    /** The task at this place is a position to win. */
    isWin: ({ context }) => taskAt(context)?.kind === 'win',
    /** The button is a switch, so it keeps its job when pressed. */
    isSwitch: ({ event }) => event.type === 'PRESS' && event.event.type.startsWith('TOGGLE'),
  },
  actions: {
    /** Goes to the link’s place, and keeps its problems. */
    open: assign(({ context, event }) => {
      assertEvent(event, 'OPEN');
      return { ...goTo(context, event.place), problems: event.problems };
    }),
    /** Goes to the place after this one. */
    advance: assign(({ context }) => goTo(context, nextPlace(context))),
    /** Forgets the link’s problems. */
    dismiss: assign({ problems: [] }),
    /** Notes a slip in this attempt. */
    noteSlip: assign(({ context }) => withEffort(context, { ...effortIn(context), slipped: true })),
    /** Notes that this attempt had help. */
    noteHelp: assign(({ context }) => withEffort(context, { ...effortIn(context), helped: true })),
    /** Ends this attempt. Only the first attempt gives the task its outcome. */
    noteSolved: assign(({ context }) => {
      const effort = { ...effortIn(context), solved: true };
      const outcome = effort.helped ? 'help' : effort.slipped ? 'slip' : 'first-try';
      return { ...withEffort(context, effort), ...withOutcome(context, outcome) };
    }),
    /** Notes that the task was skipped, unless it has an outcome already. */
    noteSkip: assign(({ context }) => withOutcome(context, 'skipped')),
    /** Passes the event to the task, unless it asks to leave the task. */
    deliver: enqueueActions(({ event, enqueue }) => {
      assertEvent(event, ['TABLE', 'PRESS']);
      const request = event.event;
      if (request.type === 'NEXT' || request.type === 'SKIP') enqueue.raise({ type: request.type });
      else enqueue(sendToTask(() => request));
    }),
  },
}).createMachine({
  id: 'course',
  description:
    'Knows the learner’s place and outcomes, and invokes a machine for the task in hand.',
  context: ({ input }) => ({
    ...input,
    place: FIRST_STEP,
    coursePlace: FIRST_STEP,
    problems: [],
    efforts: {},
    outcomes: {},
  }),
  type: 'parallel',
  states: {
    task: {
      description: 'The kind of task in hand.',
      initial: 'choosing',
      on: {
        OPEN: { actions: 'open', target: '.choosing' },
        NEXT: { actions: 'advance', target: '.choosing' },
        SKIP: { actions: ['noteSkip', 'advance'], target: '.choosing' },
        SLIPPED: { actions: 'noteSlip' },
        HELPED: { actions: 'noteHelp' },
        SOLVED: { actions: 'noteSolved' },
        DISMISS: { actions: 'dismiss' },
      },
      states: {
        choosing: {
          description: 'Finds the task at the place. No time passes here.',
          always: [{ guard: 'isWin', target: 'win' }, 'ended'],
        },
        win: { description: 'Win a position.', invoke: { id: 'task', src: 'win', input } },
        ended: { description: 'The place is an ending, with no task.' },
      },
    },
    buttons: {
      description: 'A press gives the buttons new jobs, so a doubled press must act only once.',
      initial: 'ready',
      on: { TABLE: { actions: 'deliver', target: '.ready' } },
      states: {
        ready: {
          description: 'A press acts.',
          on: {
            PRESS: [
              { guard: 'isSwitch', actions: 'deliver' },
              { actions: 'deliver', target: 'settling' },
            ],
          },
        },
        settling: { description: 'For a moment, presses are ignored.', after: { settle: 'ready' } },
      },
    },
  },
});
