import { biggestFault, needFault, rowFault } from '$lib/explain/answers';
import { moveByMethod } from '$lib/nim/method';
import { assign, setup } from 'xstate';
import { inputFor, sendToCourse, valueOf, type TaskEvent, type TaskInput } from './task';

interface QuestionsContext extends TaskInput<'questions'> {
  readonly row: number;
  /** The sizes that the learner has pointed at, for question 3. */
  readonly needed: readonly number[];
  /** What is wrong with the latest answer to the question in hand. */
  readonly fault?: string;
  /** Show me how has given this question's answer. */
  readonly told?: boolean;
}

type Question = 'biggest' | 'row' | 'needs';

function faultIn(
  context: QuestionsContext,
  event: TaskEvent,
  question: Question,
): string | undefined {
  const { task, row, needed } = context;
  if (question === 'needs')
    return needFault(task.start, row, event.type === 'ANSWER' ? [] : needed);
  return (question === 'biggest' ? biggestFault : rowFault)(task.start, valueOf(event));
}

export const questionsMachine = setup({
  types: { input: {} as TaskInput, context: {} as QuestionsContext, events: {} as TaskEvent },
  guards: {
    /** The first two questions are answered for the learner. */
    rowGiven: ({ context }) => Boolean(context.task.rowGiven),
    /** The link has not turned help off. */
    mayHelp: ({ context }) => !context.helpOff,
    /** The learner’s answer to that question is right. */
    right: ({ context, event }, question: Question) => !faultIn(context, event, question),
  },
  actions: {
    /** Forgets what was said about the question before. */
    clear: assign({ fault: undefined, told: false }),
    /** Keeps the row that the learner chose. */
    chooseRow: assign(({ event }) => ({ row: valueOf(event) })),
    /** Switches one size on or off. */
    toggle: assign(({ context: { needed }, event }) => {
      const others = needed.filter((size) => size !== valueOf(event));
      return { needed: others.length < needed.length ? others : [...needed, valueOf(event)] };
    }),
    /** Keeps what is wrong with the answer to that question. */
    explain: assign(({ context, event }, question: Question) => ({
      fault: faultIn(context, event, question),
    })),
    /** Gives the answer to the question in hand. */
    tell: assign({ fault: undefined, told: true }),
    /** Tells the course that help was used. */
    announceHelp: sendToCourse(() => ({ type: 'HELPED' })),
    /** Tells the course of a slip. */
    announceSlip: sendToCourse(() => ({ type: 'SLIPPED' })),
    /** Tells the course that the task is done. */
    announceSolved: sendToCourse(() => ({ type: 'SOLVED' })),
  },
}).createMachine({
  id: 'questions',
  description: 'The learner finds one winning move by the three questions.',
  context: ({ input }) => ({
    ...inputFor('questions', input),
    row: moveByMethod(input.task.start).row,
    needed: [],
  }),
  initial: 'starting',
  on: { SHOW_HOW: { guard: 'mayHelp', actions: ['tell', 'announceHelp'] } },
  states: {
    starting: {
      description: 'No time passes here.',
      always: [{ guard: 'rowGiven', target: 'needs' }, 'biggest'],
    },
    biggest: {
      description: 'Question 1: the biggest bundle with no partner.',
      on: {
        ANSWER: [
          { guard: { type: 'right', params: 'biggest' }, actions: 'clear', target: 'row' },
          { actions: [{ type: 'explain', params: 'biggest' }, 'announceSlip'] },
        ],
      },
    },
    row: {
      description: 'Question 2: a row that has one.',
      on: {
        ANSWER: [
          {
            guard: { type: 'right', params: 'row' },
            actions: ['clear', 'chooseRow'],
            target: 'needs',
          },
          { actions: [{ type: 'explain', params: 'row' }, 'announceSlip'] },
        ],
      },
    },
    needs: {
      description:
        'Question 3: what the other rows need. ANSWER says “nothing”, and CONTINUE “these”.',
      on: {
        TOGGLE_SIZE: { actions: ['toggle', 'clear'] },
        ANSWER: [
          { guard: { type: 'right', params: 'needs' }, target: 'solved' },
          { actions: [{ type: 'explain', params: 'needs' }, 'announceSlip'] },
        ],
        CONTINUE: [
          { guard: { type: 'right', params: 'needs' }, target: 'solved' },
          { actions: [{ type: 'explain', params: 'needs' }, 'announceSlip'] },
        ],
      },
    },
    solved: { description: 'The move is lifted, and pairs the table.', entry: 'announceSolved' },
  },
});
