import { FIRST_STEP, writeLink, type Opened } from '$lib/links/learn';
import { rowSizes } from '$lib/nim/rules';
import { senderTo } from '$lib/statechart/send';
import { assertEvent, assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import { goTo, isOver, noting, withTest, type CourseContext, type Facts } from './context';
import { nextPlace, taskAt } from './plan';
import { KIND_NAMES, KINDS } from './tasks/kinds';
import type { Kind, TaskEvent, TaskInput, TaskNews } from './tasks/task';
import type { Intent } from './tasks/view';
import { NEW_VISIT } from './visit';

export type CourseEvent =
  | ({ type: 'OPEN' } & Opened)
  | { type: 'RECALL'; facts: Partial<Facts> }
  | { type: 'SIGN'; name: string }
  | { type: 'TABLE'; event: TaskEvent }
  | { type: 'PRESS'; event: Intent }
  | { type: 'SKIP' }
  | { type: 'NEXT' | 'RETAKE' | 'START_AGAIN' }
  | TaskNews;

export type CourseSnapshot = SnapshotFrom<typeof courseMachine>;

/** How Learn's components meet its chart. */
export interface CourseProps {
  course: CourseSnapshot;
  send: (event: CourseEvent) => void;
}

/** In milliseconds: longer than a double press takes. */
export const SETTLE = 350;

type Children = { task: Kind };
const sendToTask = senderTo<typeof KINDS, Children>('task');

function input({ context }: { context: CourseContext }): TaskInput {
  const task = taskAt(context);
  if (!task) throw new RangeError('There is no task at this place.');
  return { task, helpOff: context.helpOff, seed: context.seed };
}

/** One state for each kind of task, and one branch that leads to it. */
const taskStates = Object.fromEntries(
  KIND_NAMES.map((kind) => {
    const invoke = { id: 'task', src: kind, input } as const;
    return [kind, { description: KINDS[kind].root.description, invoke }];
  }),
);
const taskBranches = KIND_NAMES.map(
  (kind) => ({ guard: { type: 'is', params: kind }, target: kind }) as const,
);

export const courseMachine = setup({
  types: {
    input: {} as Pick<CourseContext, 'steps' | 'seed'>,
    context: {} as CourseContext,
    events: {} as CourseEvent,
    emitted: {} as { type: 'marked'; link: string } | { type: 'forgotten' },
    children: {} as Children,
  },
  actors: KINDS,
  delays: { settle: SETTLE },
  guards: {
    /** The task at this place is of that kind. */
    is: ({ context }, kind: Kind) => taskAt(context)?.kind === kind,
    /** The task is a table of the test, and not the look back at a slip. */
    inTest: ({ context: { place, visit } }) => place.kind === 'test' && !visit.test?.slip,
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
    /** Goes to the link’s place, or else to where the course was left. */
    open: assign(({ context, event }) => {
      assertEvent(event, 'OPEN');
      return goTo({ ...context, helpOff: event.helpOff }, event.place ?? context.coursePlace);
    }),
    /** Takes what was stored. */
    recall: assign(({ event }) => {
      assertEvent(event, 'RECALL');
      return event.facts;
    }),
    /** Keeps the name for the results. */
    sign: assign(({ context, event }) => {
      assertEvent(event, 'SIGN');
      return { visit: { ...context.visit, name: event.name } };
    }),
    /** Goes to the place after this one. From the course, a finished test gives way to a new one. */
    advance: assign(({ context }) => {
      const [next, { test }] = [nextPlace(context), context.visit];
      const stale = next.kind === 'test' && context.place.kind === 'course' && test && isOver(test);
      return goTo(stale ? withTest(context, undefined) : context, next);
    }),
    /** Begins a test with new positions. */
    newTest: assign(({ context }) =>
      goTo(withTest(context, undefined), { kind: 'test', index: 0 }),
    ),
    /** Forgets the steps done, the place and the test. */
    forget: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ ...goTo(withTest(context, undefined), FIRST_STEP), done: [] });
      enqueue.emit({ type: 'forgotten' });
    }),
    /** Notes the task’s news, or that it was skipped. */
    note: assign(({ context, event }) => {
      assertEvent(event, ['SLIPPED', 'HELPED', 'SOLVED', 'SKIP']);
      const flag = { SLIPPED: 'slipped', HELPED: 'helped', SOLVED: 'solved', SKIP: 'skipped' };
      return noting(context, { [flag[event.type]]: true });
    }),
    /** Marks a task of the course, or a test that is passed, as done. */
    mark: enqueueActions(({ context: { place, done, visit }, enqueue }) => {
      const passed = place.kind === 'test' && visit.test?.won === visit.test?.tables.length;
      if (place.kind !== 'course' && !passed) return;
      const link = writeLink(place);
      enqueue.assign({ done: [...new Set([...done, link])] });
      enqueue.emit({ type: 'marked', link });
      if (passed) enqueue.raise({ type: 'NEXT' });
    }),
    /** Counts a table of the test as won, or keeps the rows on which a slip ended the test. */
    score: assign(({ context, event }) => {
      const { test } = context.visit;
      if (!test) return {};
      const slip = event.type === 'SLIPPED' && event.at;
      return withTest(
        context,
        slip ? { ...test, slip: rowSizes(slip) } : { ...test, won: test.won + 1 },
      );
    }),
    /** Passes the event to the task, unless it asks to leave the task. */
    deliver: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ['TABLE', 'PRESS']);
      const intent = event.event;
      if (intent.type === 'NEXT' || intent.type === 'SKIP' || intent.type === 'RETAKE') {
        enqueue.raise(intent);
      } else {
        if (event.type === 'PRESS')
          enqueue.assign(noting(context, { begun: true, skipped: false }));
        enqueue(sendToTask(() => intent));
      }
      enqueue.assign({ lastPress: intent });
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
    done: [],
    visit: NEW_VISIT,
    effort: {},
  }),
  type: 'parallel',
  on: { RECALL: { actions: 'recall' }, SIGN: { actions: 'sign' } },
  states: {
    task: {
      description: 'The kind of task in hand.',
      initial: 'choosing',
      on: {
        OPEN: { actions: 'open', target: '.choosing' },
        NEXT: { actions: 'advance', target: '.choosing' },
        SKIP: { actions: ['note', 'advance'], target: '.choosing' },
        RETAKE: { actions: 'newTest', target: '.choosing' },
        START_AGAIN: { actions: 'forget', target: '.choosing' },
        HELPED: { actions: 'note' },
        SLIPPED: [{ guard: 'inTest', actions: 'score' }, { actions: 'note' }],
        SOLVED: [{ guard: 'inTest', actions: ['score', 'mark'] }, { actions: ['note', 'mark'] }],
      },
      states: {
        choosing: {
          description: 'Finds the task at the place. No time passes here.',
          always: [...taskBranches, 'reading'],
        },
        ...taskStates,
        reading: { description: 'The place is a page to read, with no task.' },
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
