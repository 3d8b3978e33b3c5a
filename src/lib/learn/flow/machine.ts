import { OPENING } from '$lib/nim/rules';
import type { SnapshotFrom } from 'xstate';
import { practicePosition } from '../course/practice';
import { shapesGame } from '../course/short-way';
import { stepTask } from '../course/step';
import { exerciseAt } from '../tasks/exercise';
import { KIND_NAMES, KINDS } from '../tasks/kinds';
import { testTask } from '../exam/exam';
import { firstContext, given, placeLeft, testIn, type CourseEvent } from './context';
import { course } from './setup';

const ofStep = given(({ steps, step }) => stepTask(steps, step));
const ofTest = given((context) => testTask(testIn(context), context.testGame));
const ofPractice = given(({ level, seed }) => exerciseAt(practicePosition(level, seed)));
const ofSet = given(({ set }) => exerciseAt(set.positions[set.index ?? 0] ?? OPENING));
const ofShortWay = given((context) => shapesGame(placeLeft(context)));

/** One state for each kind of task. `createStateConfig` checks it, as `createMachine` cannot. */
const taskStates = Object.fromEntries(
  KIND_NAMES.map((kind) => [
    kind,
    course.createStateConfig({
      description: KINDS[kind].root.description,
      invoke: { id: 'task', src: kind, input: ofStep },
    }),
  ]),
);

export const courseMachine = course.createMachine({
  id: 'course',
  description:
    'Learn: the steps, the test, practice and a teacher’s set. It runs one task at a time.',
  context: ({ input }) => firstContext(input),
  invoke: { id: 'storage', src: 'storage' },
  initial: 'steps',
  on: {
    OPEN: [
      { guard: { type: 'leadsTo', params: 'course' }, actions: 'open', target: '.steps' },
      { guard: { type: 'leadsTo', params: 'test' }, actions: 'open', target: '.test' },
      { guard: { type: 'leadsTo', params: 'recap' }, actions: 'open', target: '.recap' },
      {
        guard: { type: 'leadsTo', params: 'practice' },
        actions: ['open', 'begin'],
        target: '.practice',
      },
      { guard: { type: 'leadsTo', params: 'set' }, actions: 'open', target: '.set' },
      { guard: 'leadsToGame', actions: 'open', target: '.shapesGame' },
      { actions: 'open', target: '.shortWay' },
    ],
    START_AGAIN: { actions: ['forget', 'dropGame', 'firstStep'], target: '.steps' },
    RECALL: { actions: 'recall' },
    SLIPPED: { actions: 'note' },
    HELPED: { actions: 'note' },
    SOLVED: { actions: 'note' },
  },
  states: {
    steps: {
      description: 'The steps of the course, in order. Each part of a step is one task.',
      initial: 'choosing',
      on: {
        PRESS: { actions: ['keepPlace', 'deliver'] },
        SOLVED: { actions: ['note', 'markDone', 'keepPlace'] },
        NEXT: [
          { guard: 'lastStep', actions: ['deal', 'keepTest'], target: 'test' },
          { actions: ['nextStep', 'keepStep'], target: '.choosing' },
        ],
      },
      states: {
        choosing: {
          description: 'Finds which kind of task comes next. No time passes here.',
          entry: 'begin',
          always: KIND_NAMES.map((kind) => ({ guard: { type: 'is', params: kind }, target: kind })),
        },
        ...taskStates,
      },
    },
    test: {
      description: 'Three tables, with no help. Three wins pass it, and one slip ends it.',
      initial: 'resuming',
      on: {
        RETAKE: { actions: ['dropGame', 'deal', 'keepTest'], target: '.resuming' },
        RECALL: { guard: 'testMoved', actions: 'recall', target: '.resuming' },
      },
      states: {
        resuming: {
          description: 'Finds how far the device’s test has come. No time passes here.',
          always: [
            { guard: 'noTest', actions: 'deal' },
            { guard: 'hasSlipped', target: 'reviewing' },
            { guard: 'threeWon', target: 'passed' },
            'table',
          ],
        },
        table: {
          description: 'One table of the test is on show.',
          entry: 'begin',
          invoke: { id: 'task', src: 'win', input: ofTest },
          initial: 'playing',
          states: {
            playing: {
              description: 'The learner chooses a side, and must then keep the win on every move.',
              on: {
                PRESS: { actions: ['keepTest', 'deliver'] },
                PLAYED: { actions: 'holdGame' },
                SOLVED: { actions: ['countWin', 'dropGame'], target: 'won' },
                SLIPPED: { actions: 'keepSlip', target: 'slipped' },
              },
            },
            won: {
              description: 'The table is won, and stays won if the tab is closed.',
              always: { guard: 'threeWon', target: '#course.test.passed' },
              on: { NEXT: '#course.test.resuming' },
            },
            slipped: {
              description: 'A wrong side or a wrong move has ended the test, in every tab.',
              on: { NEXT: '#course.test.reviewing' },
            },
          },
        },
        reviewing: {
          description: 'The right answer is shown, on the rows of the slip.',
          entry: 'begin',
          invoke: { id: 'task', src: 'example', input: ofTest },
        },
        passed: { description: 'Three tables are won, with no slip.' },
      },
    },
    recap: { description: 'The method, on one page.' },
    practice: {
      description: 'One new position after another. Nothing is kept.',
      invoke: { id: 'task', src: 'win', input: ofPractice },
      on: {
        PRESS: { actions: 'deliver' },
        NEXT: { actions: 'otherTable', target: 'practice', reenter: true },
        SKIP: { actions: 'otherTable', target: 'practice', reenter: true },
      },
    },
    set: {
      description: 'A teacher’s positions. The device keeps a copy of the latest attempt at them.',
      entry: 'look',
      exit: 'noteSet',
      initial: 'attempt',
      on: {
        FOUND: { actions: 'noteTime', target: '.asking' },
        START_AFRESH: { actions: ['erase', 'firstPosition'], target: '.attempt' },
        RESTORED: { actions: 'look', target: '.attempt' },
        REFUSED: { actions: 'warn' },
      },
      states: {
        asking: {
          description: 'The copy may be someone else’s, so it is read only after Go on.',
          on: { GO_ON: { actions: 'fetch' }, FETCHED: { actions: 'goOn', target: 'attempt' } },
        },
        attempt: {
          description: 'This page’s own attempt is on show. It ends with this state.',
          exit: 'letGo',
          initial: 'arriving',
          on: { GO_TO: { actions: 'goTo', target: '.arriving' } },
          states: {
            arriving: {
              description: 'Finds what to show. No time passes here.',
              always: [{ guard: 'pastTheLast', target: 'results' }, 'playing'],
            },
            playing: {
              description: 'One position is on show. Everything up to its first win counts.',
              entry: ['begin', 'takeUp'],
              invoke: { id: 'task', src: 'win', input: ofSet },
              on: {
                PRESS: [
                  { guard: 'onlySelects', actions: 'deliver' },
                  { actions: ['record', 'copy', 'deliver'] },
                ],
                SLIPPED: { actions: ['note', 'record', 'copy'] },
                HELPED: { actions: ['note', 'record', 'copy'] },
                SOLVED: { actions: ['note', 'record', 'copy'] },
                NEXT: { actions: 'nextPosition', target: 'arriving' },
                SKIP: { actions: ['record', 'copy', 'nextPosition'], target: 'arriving' },
              },
            },
            results: {
              description: 'The results, to sign and hand in.',
              exit: 'forgetName',
              on: { SIGN: { actions: 'sign' } },
            },
          },
        },
      },
    },
    shortWay: { description: 'The shapes that win the usual game, on one page.' },
    shapesGame: {
      description: 'The usual game, with the shapes in sight.',
      entry: 'begin',
      invoke: { id: 'task', src: 'win', input: ofShortWay },
      on: { PRESS: { actions: 'deliver' } },
    },
  },
});

export type CourseSnapshot = SnapshotFrom<typeof courseMachine>;

/** How Learn's components meet its chart. */
export interface CourseProps {
  course: CourseSnapshot;
  send: (event: CourseEvent) => void;
}
