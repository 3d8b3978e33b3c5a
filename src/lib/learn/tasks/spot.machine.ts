import { partnerFault } from '$lib/explain/answers';
import { assign, setup } from 'xstate';
import { inputFor, sendToCourse, valueOf, type TaskEvent, type TaskInput } from './task';

interface SpotContext extends TaskInput<'spot'> {
  /** The size that was last named, where it was wrong. 0 says that every bundle has a partner. */
  readonly wrong?: number;
}

export const spotMachine = setup({
  types: { input: {} as TaskInput, context: {} as SpotContext, events: {} as TaskEvent },
  guards: {
    /** A bundle of that size has no partner; or else there is none, and the learner said so. */
    right: ({ context, event }) => !partnerFault(context.task.start, valueOf(event)),
  },
  actions: {
    /** Keeps the wrong answer, to explain it. */
    noteWrong: assign(({ event }) => ({ wrong: valueOf(event) })),
    /** Tells the course of a slip. */
    announceSlip: sendToCourse(() => ({ type: 'SLIPPED' })),
    /** Tells the course that the task is done. */
    announceSolved: sendToCourse(() => ({ type: 'SOLVED' })),
  },
}).createMachine({
  id: 'spot',
  description: 'The learner tells whether a table is paired.',
  context: ({ input }) => inputFor('spot', input),
  initial: 'looking',
  states: {
    looking: {
      description: 'The learner points at a bundle with no partner, or says that there is none.',
      on: {
        ANSWER: [{ guard: 'right', target: 'solved' }, { actions: ['noteWrong', 'announceSlip'] }],
      },
    },
    solved: { description: 'The table shows which sizes are paired.', entry: 'announceSolved' },
  },
});
