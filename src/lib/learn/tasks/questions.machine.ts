import { biggestFault, keepFault, rowFault } from '$lib/explain/answers';
import { moveByMethod } from '$lib/nim/method';
import { assign, setup } from 'xstate';
import {
  inputFor,
  sendToCourse,
  type TaskOf,
  valueOf,
  type TaskEvent,
  type TaskInput,
} from './task';

interface QuestionsContext extends TaskInput<TaskOf<'questions'>> {
  /** From 1. */
  readonly question: number;
  readonly row: number;
  /** The sizes that the learner has switched on, for question 3. */
  readonly kept: readonly number[];
  readonly fault?: string;
}

function faultIn(context: QuestionsContext, event: TaskEvent): string | undefined {
  const { task, question, row, kept } = context;
  if (question === 3) return keepFault(task.start, row, kept);
  return (question === 1 ? biggestFault : rowFault)(task.start, valueOf(event));
}

export const questionsMachine = setup({
  types: { input: {} as TaskInput, context: {} as QuestionsContext, events: {} as TaskEvent },
  guards: {
    /** The task has words to read first. */
    hasIntro: ({ context }) => context.task.say !== undefined,
    /** All three questions have their answers. */
    noneLeft: ({ context }) => context.question > 3,
    /** This question is answered for the learner. */
    given: ({ context }) => context.question <= (context.task.answered ?? 0),
    /** The link has not turned help off. */
    mayHelp: ({ context }) => !context.helpOff,
    /** The learner’s answer is right. */
    right: ({ context, event }) => !faultIn(context, event),
  },
  actions: {
    /** Goes on to the next question. A right answer to the second one chooses the row. */
    advance: assign(({ context: { question, row }, event }) => ({
      question: question + 1,
      row: question === 2 && event.type === 'ANSWER' ? event.value : row,
      fault: undefined,
    })),
    /** Switches one size on or off. */
    toggleSize: assign(({ context: { kept }, event }) => {
      const others = kept.filter((size) => size !== valueOf(event));
      return {
        kept: others.length < kept.length ? others : [...kept, valueOf(event)],
        fault: undefined,
      };
    }),
    /** Keeps what is wrong with the answer. */
    explain: assign(({ context, event }) => ({ fault: faultIn(context, event) })),
    /** Tells the course that help was used. */
    announceHelp: sendToCourse(() => ({ type: 'HELPED' })),
    /** Tells the course of a slip. */
    announceSlip: sendToCourse(() => ({ type: 'SLIPPED' })),
    /** Tells the course that the task is done. */
    announceSolved: sendToCourse(() => ({ type: 'SOLVED' })),
  },
}).createMachine({
  id: 'questions',
  description: 'The three questions find one winning move. The first few may be answered already.',
  context: ({ input }) => ({
    ...inputFor('questions', input),
    question: 1,
    row: moveByMethod(input.task.start).row,
    kept: [],
  }),
  initial: 'starting',
  states: {
    starting: {
      description: 'No time passes here.',
      always: [{ guard: 'hasIntro', target: 'introducing' }, 'nextQuestion'],
    },
    introducing: {
      description: 'The learner reads what is new.',
      on: { CONTINUE: 'nextQuestion' },
    },
    nextQuestion: {
      description: 'Decides who answers. No time passes here.',
      always: [
        { guard: 'noneLeft', target: 'taking' },
        { guard: 'given', target: 'watching' },
        'answering',
      ],
    },
    watching: {
      description: 'The answer is shown on the table.',
      on: { CONTINUE: { actions: 'advance', target: 'nextQuestion' } },
    },
    answering: {
      description: 'The learner answers.',
      on: {
        TOGGLE_SIZE: { actions: 'toggleSize' },
        ANSWER: [
          { guard: 'right', actions: 'advance', target: 'nextQuestion' },
          { actions: ['explain', 'announceSlip'] },
        ],
        SHOW_HOW: { guard: 'mayHelp', actions: 'announceHelp', target: 'watching' },
      },
    },
    taking: { description: 'The counters that must go are raised.', on: { TAKE: 'solved' } },
    solved: { description: 'The move has paired the table.', entry: 'announceSolved' },
  },
});
