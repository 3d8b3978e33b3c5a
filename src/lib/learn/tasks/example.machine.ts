import { setup } from 'xstate';
import { inputFor, sendToCourse, type TaskEvent, type TaskInput, type TaskOf } from './task';

export const exampleMachine = setup({
  types: {
    input: {} as TaskInput,
    context: {} as TaskInput<TaskOf<'example'>>,
    events: {} as TaskEvent,
  },
  actions: {
    /** Tells the course that the task is done. */
    announceSolved: sendToCourse(() => ({ type: 'SOLVED' })),
  },
}).createMachine({
  id: 'example',
  description: 'The three questions are answered for the learner, on one screen.',
  context: ({ input }) => inputFor('example', input),
  initial: 'shown',
  states: { shown: { description: 'There is nothing to answer.', entry: 'announceSolved' } },
});
