import { setup } from 'xstate';
import { inputFor, sendToCourse, type TaskEvent, type TaskInput } from './task';

export const exampleMachine = setup({
  types: {
    input: {} as TaskInput,
    context: {} as TaskInput<'example'>,
    events: {} as TaskEvent,
  },
  actions: {
    /** Tells the course that the task is done. */
    announceSolved: sendToCourse(() => ({ type: 'SOLVED' })),
  },
}).createMachine({
  id: 'example',
  description: 'The three questions are answered for the learner, and then their move is shown.',
  context: ({ input }) => inputFor('example', input),
  initial: 'answered',
  states: {
    answered: {
      description: 'The table shows what each answer points at.',
      on: { CONTINUE: 'paired' },
    },
    paired: {
      description: 'The move is lifted, and the table that it leaves is paired.',
      entry: 'announceSolved',
    },
  },
});
