import { splitFault } from '$lib/explain/answers';
import { countersLeft } from '$lib/nim/rules';
import { assign, setup } from 'xstate';
import { inputFor, sendToCourse, valueOf, type TaskEvent, type TaskInput } from './task';

interface SplitContext extends TaskInput<'split'> {
  /** The counters that are in no bundle yet. */
  readonly loose: number;
  readonly fault?: string;
}

export const splitMachine = setup({
  types: { input: {} as TaskInput, context: {} as SplitContext, events: {} as TaskEvent },
  guards: {
    /** That is the biggest bundle that fits. */
    biggestFirst: ({ context, event }) => !splitFault(context.loose, valueOf(event)),
    /** Every counter is in a bundle. */
    noneLoose: ({ context }) => context.loose === 0,
  },
  actions: {
    /** Moves so many loose counters into a bundle. */
    bundle: assign(({ context, event }) => ({
      loose: context.loose - valueOf(event),
      fault: undefined,
    })),
    /** Keeps what is wrong with the answer. */
    explain: assign(({ context, event }) => ({ fault: splitFault(context.loose, valueOf(event)) })),
    /** Tells the course of a slip. */
    announceSlip: sendToCourse(() => ({ type: 'SLIPPED' })),
    /** Tells the course that the task is done. */
    announceSolved: sendToCourse(() => ({ type: 'SOLVED' })),
  },
}).createMachine({
  id: 'split',
  description: 'The learner splits one row into bundles.',
  context: ({ input }) => ({ ...inputFor('split', input), loose: countersLeft(input.task.start) }),
  initial: 'splitting',
  states: {
    splitting: {
      description: 'The learner names the next bundle to make.',
      on: {
        ANSWER: [
          { guard: 'biggestFirst', actions: 'bundle' },
          { actions: ['explain', 'announceSlip'] },
        ],
      },
      always: { guard: 'noneLoose', target: 'solved' },
    },
    solved: { description: 'The row is split.', entry: 'announceSolved' },
  },
});
