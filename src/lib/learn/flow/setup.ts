// The guards, actions and actors that Learn's chart names.
import { FIRST_STEP, writeLink, type Place } from '$lib/links/learn';
import { drawSeed, randomFrom } from '$lib/nim/random';
import { rowSizes } from '$lib/nim/rules';
import { senderTo } from '$lib/statechart/send';
import { assertEvent, assign, emit, setup } from 'xstate';
import { seedOfAnother } from '../course/practice';
import { stepAfter, stepTask } from '../course/step';
import { keyOf, NO_ATTEMPT, noting, resumeAt } from '../sets/attempts';
import { readName } from '../sets/name';
import { KINDS } from '../tasks/kinds';
import type { Kind } from '../tasks/task';
import { TEST_LENGTH, testPositions } from '../exam/tables';
import { isSameTest } from '../exam/exam';
import { isSelecting, newsIn, opening, placeOpened, testIn } from './context';
import type { CourseContext, CourseEvent, CourseInput } from './context';
import { keepProgress, noStorage, sendToStorage } from './records';

const sendToTask = senderTo<typeof KINDS, { task: Kind }>('task');

export const course = setup({
  types: {
    input: {} as CourseInput,
    context: {} as CourseContext,
    events: {} as CourseEvent,
    emitted: {} as { type: 'NOT_KEPT' },
    children: {} as { task: Kind; storage: 'storage' },
  },
  actors: { ...KINDS, storage: noStorage },
  guards: {
    /** The link leads to that kind of place. One that names none leads to where the course was left. */
    leadsTo: ({ context, event }, kind: Place['kind']) =>
      event.type === 'OPEN' && placeOpened(context, event).kind === kind,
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
    /** No position of the set comes next. */
    pastTheLast: ({ context: { set } }) => set.index === set.positions.length,
  },
  actions: {
    /** Takes the step, level or set that the link names, and whether help is off. */
    open: assign(({ context, event }) => {
      assertEvent(event, 'OPEN');
      return opening(context, event);
    }),
    /** Takes the progress as it is stored now. */
    recall: assign(({ context, event }) => {
      assertEvent(event, 'RECALL');
      return { progress: event.progress, openSet: context.openSet ?? event.openSet };
    }),
    /** Readies a new task: a new seed, and no slip or help so far. */
    begin: assign(({ context, event }) => {
      const given = event.type === 'OPEN' ? event.seed : undefined;
      return { seed: given ?? drawSeed(randomFrom(context.seed)), effort: {} };
    }),
    /** Readies a practice table that differs from this one. */
    otherTable: assign(({ context }) => ({
      seed: seedOfAnother(context.level, context.seed),
      effort: {},
    })),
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
    /** Keeps this part as the place where the course goes on, or the next once this one is done. */
    keepPlace: keepProgress(({ context: { steps, step, effort } }) => ({
      type: 'PLACED',
      link: writeLink(effort.solved ? (stepAfter(steps, step) ?? { kind: 'test' }) : step),
    })),
    /** Holds the test’s game, so that a look at another place does not restart it. */
    holdGame: assign(({ event }) => {
      assertEvent(event, 'PLAYED');
      return { testGame: event.game };
    }),
    /** Lets go of the test’s game. */
    dropGame: assign({ testGame: undefined }),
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
    /** Notes the link back to this set. */
    noteSet: assign({ openSet: ({ context }) => writeLink(context.set, context.helpOff) }),
    /** Asks storage whether it has a copy of an attempt at this set. */
    look: sendToStorage(({ context }) => ({ type: 'LOOK', key: keyOf(context.set) })),
    /** Notes when that attempt was last played. */
    noteTime: assign(({ event }) => {
      assertEvent(event, 'FOUND');
      return { playedAt: event.playedAt };
    }),
    /** Asks storage for its copy. */
    fetch: sendToStorage(({ context }) => ({ type: 'FETCH', key: keyOf(context.set) })),
    /** Takes the copy in hand, at the link’s position or else at the first that is not won. */
    goOn: assign(({ context: { set }, event }) => {
      assertEvent(event, 'FETCHED');
      const { attempt, name } = event;
      return { attempt, name, set: { ...set, index: set.index ?? resumeAt(attempt) } };
    }),
    /** Lets go of the attempt and its name. */
    letGo: assign({ attempt: NO_ATTEMPT, name: '' }),
    /** Takes up the position where it was left, so that leaving and returning is not a first try. */
    takeUp: assign(({ context: { attempt, set } }) => {
      const effort = attempt.efforts[set.index ?? 0] ?? {};
      return { effort: effort.solved ? { replay: true } : effort };
    }),
    /** Adds what has happened to the position’s result. From now on, the link names the position. */
    record: assign(({ context, event }) => {
      assertEvent(event, ['PRESS', 'SKIP', 'SLIPPED', 'HELPED', 'SOLVED']);
      const set = { ...context.set, index: context.set.index ?? 0 };
      const help = context.helpOff ? 'off' : 'on';
      return { set, attempt: noting(context.attempt, set, newsIn(event), help) };
    }),
    /** Gives storage a copy of the attempt, without the name. */
    copy: sendToStorage(({ context: { set, attempt } }) => ({
      type: 'COPY',
      key: keyOf(set),
      attempt,
    })),
    /** Tells the page that the results will go when it closes. */
    warn: emit({ type: 'NOT_KEPT' }),
    /** Goes to the set’s next position. */
    nextPosition: assign({
      set: ({ context: { set } }) => ({ ...set, index: (set.index ?? 0) + 1 }),
    }),
    /** Goes to the position that was chosen, or to the results. */
    goTo: assign(({ context: { set }, event }) => {
      assertEvent(event, 'GO_TO');
      return { set: { ...set, index: event.index } };
    }),
    /** Goes back to the set as it was handed out. */
    firstPosition: assign({ set: ({ context: { set } }) => ({ ...set, index: undefined }) }),
    /** Takes the name for the results. */
    sign: assign(({ event }) => {
      assertEvent(event, 'SIGN');
      return { name: readName(event.name).name };
    }),
    /** Forgets the name. */
    forgetName: assign({ name: '' }),
    /** Erases the device’s copy. */
    erase: sendToStorage(({ context }) => ({ type: 'ERASE', key: keyOf(context.set) })),
  },
});
