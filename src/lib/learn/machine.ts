import { senderTo } from '$lib/statechart/send';
import { FIRST_STEP, type Opened, type Place } from '$lib/links/learn';
import { drawSeed, randomFrom } from '$lib/nim/random';
import { assertEvent, assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import { TEST_LENGTH } from './exam';
import { keyOf, nextPlace, taskAt, type Step } from './plan';
import { KIND_NAMES, KINDS } from './tasks/kinds';
import type { Effort, Kind, TaskEvent, TaskInput, TaskNews } from './tasks/task';
import type { Intent } from './tasks/view';

export type Outcome = 'first-try' | 'slip' | 'help' | 'skipped';

export interface CourseContext extends Opened {
  readonly steps: readonly Step[];
  /** Where the link back from Practice leads. */
  readonly coursePlace: Place;
  /** By each task's key: how the latest attempt is going, and how the first one ended. */
  readonly efforts: Readonly<Record<string, Effort>>;
  readonly outcomes: Readonly<Record<string, Outcome>>;
  readonly lastPress?: Intent;
  readonly seed: number;
}

export type CourseEvent =
  | ({ type: 'OPEN' } & Opened)
  | { type: 'TABLE'; event: TaskEvent }
  | { type: 'PRESS'; event: Intent }
  | { type: 'NEXT' | 'SKIP' | 'RETAKE' }
  | TaskNews;

export type CourseSnapshot = SnapshotFrom<typeof courseMachine>;

/** In milliseconds: longer than a double press takes. */
export const SETTLE = 350;

type Children = { task: Kind };
const sendToTask = senderTo<typeof KINDS, Children>('task');

export const effortIn = ({ efforts, place }: Pick<CourseContext, 'efforts' | 'place'>): Effort =>
  efforts[keyOf(place)] ?? {};

function withEffort(context: CourseContext, effort: Effort): Partial<CourseContext> {
  return { efforts: { ...context.efforts, [keyOf(context.place)]: effort } };
}

function withOutcome({ outcomes, place }: CourseContext, outcome: Outcome): Partial<CourseContext> {
  return { outcomes: { [keyOf(place)]: outcome, ...outcomes } };
}

function goTo(context: CourseContext, place: Place): Partial<CourseContext> {
  const aside = place.kind === 'practice' || place.kind === 'set';
  // An unfinished task keeps its slips, so that leaving and returning is not a first try.
  const newPosition = place.kind === 'practice' || place.kind === 'test';
  const replay = !newPosition && effortIn({ ...context, place }).solved;
  return {
    ...((newPosition || replay) && withEffort({ ...context, place }, replay ? { replay } : {})),
    place,
    coursePlace: aside ? context.coursePlace : place,
    // One seed gives all of a test's positions.
    seed:
      place.kind === 'test' && place.index > 0 ? context.seed : drawSeed(randomFrom(context.seed)),
  };
}

function input({ context }: { context: CourseContext }): TaskInput {
  const task = taskAt(context);
  if (!task) throw new RangeError('There is no task at this place.');
  return { task, helpOff: context.helpOff, seed: context.seed };
}

export const courseMachine = setup({
  types: {
    input: {} as Pick<CourseContext, 'steps' | 'seed'>,
    context: {} as CourseContext,
    events: {} as CourseEvent,
    children: {} as Children,
  },
  actors: KINDS,
  delays: { settle: SETTLE },
  guards: {
    /** The task at this place is of that kind. */
    is: ({ context }, kind: Kind) => taskAt(context)?.kind === kind,
    /** This is the test’s last position. */
    lastOfTest: ({ context: { place } }) =>
      place.kind === 'test' && place.index === TEST_LENGTH - 1,
    /** Another bundle of a row that is being split. Those buttons keep their jobs. */
    anotherSize: ({ context, event }) =>
      taskAt(context)?.kind === 'split' &&
      event.type === 'PRESS' &&
      event.event.type === 'ANSWER' &&
      context.lastPress?.type === 'ANSWER' &&
      context.lastPress.value !== event.event.value,
    /** The button is a switch, so it keeps its job when pressed. */
    isSwitch: ({ event }) => event.type === 'PRESS' && event.event.type.startsWith('TOGGLE'),
  },
  actions: {
    /** Goes to the link’s place. */
    open: assign(({ context, event }) => {
      assertEvent(event, 'OPEN');
      return { ...goTo(context, event.place), helpOff: event.helpOff };
    }),
    /** Goes to the place after this one. */
    advance: assign(({ context }) => goTo(context, nextPlace(context))),
    /** Begins a test with new positions. */
    newTest: assign(({ context }) => goTo(context, { kind: 'test', index: 0 })),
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
      enqueue.assign({ lastPress: request });
      if (request.type === 'NEXT' || request.type === 'SKIP' || request.type === 'RETAKE')
        enqueue.raise(request);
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
    helpOff: false,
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
        RETAKE: { actions: 'newTest', target: '.choosing' },
        SLIPPED: { actions: 'noteSlip' },
        HELPED: { actions: 'noteHelp' },
        SOLVED: [
          { guard: 'lastOfTest', actions: ['noteSolved', 'advance'], target: '.choosing' },
          { actions: 'noteSolved' },
        ],
      },
      states: {
        choosing: {
          description: 'Finds the task at the place. No time passes here.',
          always: [
            ...KIND_NAMES.map(
              (kind) => ({ guard: { type: 'is', params: kind }, target: kind }) as const,
            ),
            'ended',
          ],
        },
        ...Object.fromEntries(
          KIND_NAMES.map((kind) => [
            kind,
            {
              description: KINDS[kind].root.description,
              invoke: { id: 'task', src: kind, input },
            } as const,
          ]),
        ),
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
        settling: {
          description: 'For a moment, presses are ignored.',
          after: { settle: 'ready' },
          on: {
            PRESS: { guard: 'anotherSize', actions: 'deliver', target: 'settling', reenter: true },
          },
        },
      },
    },
  },
});
