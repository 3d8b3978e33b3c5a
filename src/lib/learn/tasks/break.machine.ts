import { isLegal, type Move } from '$lib/nim/rules';
import { assertEvent, assign, setup } from 'xstate';
import { inputFor, sendToCourse, type TaskEvent, type TaskInput } from './task';

/** Different moves to try before the learner may conclude. */
export const TRIES = 2;

interface BreakContext extends TaskInput<'break'> {
  readonly selection: Move | null;
  readonly tried: readonly Move[];
}

export const breakMachine = setup({
  types: { input: {} as TaskInput, context: {} as BreakContext, events: {} as TaskEvent },
  guards: {
    /** The rules allow that move. */
    legal: ({ context, event }) =>
      event.type === 'SELECT' && isLegal(context.task.start, event.move),
    /** Enough different moves have been tried. */
    triedEnough: ({ context }) => context.tried.length >= TRIES,
  },
  actions: {
    /** Lifts the move’s counters, and counts it if it is new. */
    tryMove: assign(({ context: { tried }, event }) => {
      assertEvent(event, 'SELECT');
      const { row, count } = event.move;
      const others = tried.filter((move) => move.row !== row || move.count !== count);
      return { selection: event.move, tried: [...others, event.move] };
    }),
    /** Puts the counters back. */
    clear: assign({ selection: null }),
    /** Tells the course that the task is done. */
    announceSolved: sendToCourse(() => ({ type: 'SOLVED' })),
  },
}).createMachine({
  id: 'break',
  description: 'The learner looks for a move that leaves a paired table paired. There is none.',
  context: ({ input }) => ({ ...inputFor('break', input), selection: null, tried: [] }),
  initial: 'trying',
  states: {
    trying: {
      description: 'Each selection shows the pairs that it would break.',
      on: {
        SELECT: { guard: 'legal', actions: 'tryMove' },
        CLEAR: { actions: 'clear' },
        CONTINUE: { guard: 'triedEnough', actions: 'clear', target: 'solved' },
      },
    },
    solved: { description: 'The learner is told why no move can.', entry: 'announceSolved' },
  },
});
