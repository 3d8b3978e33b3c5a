// The guards, actions and actors that Learn's chart names.
import { FIRST_STEP, writeLink, type Place } from '$lib/links/learn';
import { drawSeed, randomFrom } from '$lib/nim/random';
import { rowSizes } from '$lib/nim/rules';
import { senderTo } from '$lib/statechart/send';
import { assertEvent, assign, setup } from 'xstate';
import { stepAfter, stepTask } from '../course/step';
import { attemptAt, resumeAt } from '../sets/attempts';
import { readName } from '../sets/name';
import { KINDS } from '../tasks/kinds';
import type { Kind } from '../tasks/task';
import { TEST_LENGTH, testPositions } from '../exam/tables';
import { isSameTest } from '../exam/exam';
import { effortIn, isSelecting, newsIn, opening, placeLeft, testIn } from './context';
import type { CourseContext, CourseEvent, CourseInput } from './context';
import { keepAttempt, keepProgress, noStorage } from './records';

const sendToTask = senderTo<typeof KINDS, { task: Kind }>('task');

export const course = setup({
  types: {
    input: {} as CourseInput,
    context: {} as CourseContext,
    events: {} as CourseEvent,
    children: {} as { task: Kind; storage: 'storage' },
  },
  actors: { ...KINDS, storage: noStorage },
  guards: {
    /** The link leads to that kind of place. One that names none leads to where the course was left. */
    leadsTo: ({ context, event }, kind: Place['kind']) =>
      event.type === 'OPEN' && (event.place ?? placeLeft(context)).kind === kind,
    /** The link is to the short way’s game. */
    leadsToGame: ({ event }) =>
      event.type === 'OPEN' && event.place?.kind === 'shapes' && event.place.index > 0,
    /** The step’s task is of that kind. */
    is: ({ context: { steps, step } }, kind: Kind) => stepTask(steps, step).kind === kind,
    /** This is the last part of the last step. */
    lastStep: ({ context: { steps, step } }) => !stepAfter(steps, step),
    /** The press only selects counters, or puts them back. */
    onlySelects: ({ event }) => isSelecting(event),
    /** No test has been dealt on this device. */
    noTest: ({ context }) => !context.progress.test,
    /** A slip has ended the test, in this tab or in another. */
    hasSlipped: ({ context }) => Boolean(context.progress.test?.slip),
    /** All three tables of the test are won. */
    threeWon: ({ context }) => context.progress.test?.won === TEST_LENGTH,
    /** Another tab has played the test, dealt a new one, or started again. */
    testMoved: ({ context, event }) =>
      event.type === 'RECALL' && !isSameTest(context.progress.test, event.progress.test),
    /** The link names no position, and this tab holds an attempt that may be someone else’s. */
    mustAsk: ({ context: { attempts, set } }) =>
      set.index === undefined && Boolean(attemptAt(attempts, set)),
    /** No position of the set comes next. */
    pastTheLast: ({ context: { set } }) => set.index === set.positions.length,
    /** Another page of this tab has played the position on show, or started afresh. */
    attemptMoved: ({ context, event }) =>
      event.type === 'RECALL' &&
      (['slipped', 'helped', 'solved'] as const).some(
        (flag) => effortIn(context, context.set)[flag] !== effortIn(event, context.set)[flag],
      ),
  },
  actions: {
    /** Takes the step, level or set that the link names, and whether help is off. */
    open: assign(({ context, event }) => {
      assertEvent(event, 'OPEN');
      return opening(context, event);
    }),
    /** Takes both records as they are stored now. The way back to a set stays this page’s own. */
    recall: assign(({ context, event }) => {
      assertEvent(event, 'RECALL');
      const openSet = context.attempts.openSet ?? event.attempts.openSet;
      return { progress: event.progress, attempts: { ...event.attempts, openSet } };
    }),
    /** Readies a new task: a new seed, and no slip or help so far. */
    begin: assign(({ context }) => ({ seed: drawSeed(randomFrom(context.seed)), effort: {} })),
    /** Passes the press down to the task. */
    deliver: sendToTask(({ event }) => {
      assertEvent(event, 'PRESS');
      return event.event;
    }),
    /** Notes a slip, help or success in the task in hand, for its closing words. */
    note: assign(({ context, event }) => {
      assertEvent(event, ['SLIPPED', 'HELPED', 'SOLVED']);
      return { effort: { ...context.effort, ...newsIn(event) } };
    }),
    /** Goes to the next part of the step, or to the next step. */
    nextStep: assign({ step: ({ context: { steps, step } }) => stepAfter(steps, step) ?? step }),
    /** Goes back to the first step. */
    firstStep: assign({ step: FIRST_STEP }),
    /** Keeps this step as the place where the course goes on. */
    keepStep: keepProgress(({ context }) => ({ type: 'PLACED', link: writeLink(context.step) })),
    /** Keeps the test as the place where the course goes on. */
    keepTest: keepProgress(() => ({ type: 'PLACED', link: writeLink({ kind: 'test' }) })),
    /** Marks this part of the step as done. */
    markDone: keepProgress(({ context }) => ({ type: 'DONE', link: writeLink(context.step) })),
    /** Forgets the steps done, the place and the test. */
    forget: keepProgress(() => ({ type: 'FORGOTTEN' })),
    /** Deals three new tables, unless a test is still in play. */
    deal: keepProgress(({ context }) => ({
      type: 'DEALT',
      tables: testPositions(context.seed).map(rowSizes),
    })),
    /** Counts the table as won. The third win marks the test as done. */
    countWin: keepProgress(({ context }) => ({ type: 'WON', seen: testIn(context) })),
    /** Ends the test, and keeps the rows on which the slip was made. */
    keepSlip: keepProgress(({ context, event }) => {
      assertEvent(event, 'SLIPPED');
      const seen = testIn(context);
      const at = event.at ? rowSizes(event.at) : (seen.tables[seen.won] ?? []);
      return { type: 'SLIPPED', seen, at };
    }),
    /** Keeps the link back to this set. */
    keepSet: keepAttempt(({ context }) => ({
      type: 'OPENED',
      link: writeLink(context.set, context.helpOff),
    })),
    /** Takes up the position where it was left, so that leaving and returning is not a first try. */
    takeUp: assign(({ context }) => {
      const effort = effortIn(context, context.set);
      const set = { ...context.set, index: context.set.index ?? 0 };
      return { set, effort: effort.solved ? { replay: true } : effort };
    }),
    /** Adds what has happened to the position’s result. */
    record: keepAttempt(({ context: { set, helpOff }, event }) => {
      assertEvent(event, ['PRESS', 'SKIP', 'SLIPPED', 'HELPED', 'SOLVED']);
      return { type: 'NOTED', set, news: newsIn(event), help: helpOff ? 'off' : 'on' };
    }),
    /** Goes to the set’s next position. */
    nextPosition: assign({
      set: ({ context: { set } }) => ({ ...set, index: (set.index ?? 0) + 1 }),
    }),
    /** Goes to the first position that is not won, or else to the results. */
    firstUnwon: assign(({ context: { attempts, set } }) => {
      const attempt = attemptAt(attempts, set);
      return { set: { ...set, index: attempt ? resumeAt(attempt) : 0 } };
    }),
    /** Keeps the name for the results. */
    sign: keepAttempt(({ context: { set }, event }) => {
      assertEvent(event, 'SIGN');
      return { type: 'SIGNED', set, name: readName(event.name).name };
    }),
    /** Erases this tab’s results and name for the set. */
    erase: keepAttempt(({ context: { set } }) => ({ type: 'CLEARED', set })),
  },
});
