import { opponents, type Random } from '$lib/nim/opponents';
import { countersLeft, isLegal, playAll, type Move, type Position } from '$lib/nim/rules';
import { assertEvent, assign, emit, setup } from 'xstate';
import { sideOf, type Seat, type Seats, type Setup, type Side } from './setup';

export interface GameInput extends Setup {
  /** Moves already played, to take up a game part way through. */
  readonly moves?: readonly Move[];
  readonly random?: Random;
}

interface Context extends Required<GameInput> {
  readonly selection: Move | null;
}

export type GameEvent =
  { type: 'SELECT'; move: Move } | { type: 'TAKE' } | { type: 'RESTART'; setup: Setup };

export interface Result {
  readonly winner: Side;
  readonly moves: number;
  readonly seats: Seats;
}

/** In milliseconds. The computer's whole turn is think + show + lift. */
export const DELAYS = { think: 220, show: 280, lift: 200, deal: 200 };

const positionOf = ({ rows, moves }: Context): Position => playAll(rows, moves);
const moverOf = ({ seats, moves }: Context): Seat => seats[sideOf(moves.length)];

export const gameMachine = setup({
  types: {
    input: {} as GameInput,
    context: {} as Context,
    events: {} as GameEvent,
    emitted: {} as { type: 'result'; result: Result },
  },
  delays: DELAYS,
  guards: {
    tableEmpty: ({ context }) => countersLeft(positionOf(context)) === 0,
    computerToMove: ({ context }) => moverOf(context) !== 'person',
    legal: ({ context, event }) =>
      event.type === 'SELECT' &&
      moverOf(context) === 'person' &&
      isLegal(positionOf(context), event.move),
  },
  actions: {
    select: assign(({ event }) => {
      assertEvent(event, 'SELECT');
      return { selection: event.move };
    }),
    choose: assign(({ context }) => {
      const mover = moverOf(context);
      if (mover === 'person') return {};
      return { selection: opponents[mover](positionOf(context), context.random) };
    }),
    apply: assign(({ context: { moves, selection } }) => ({
      moves: selection ? [...moves, selection] : moves,
      selection: null,
    })),
    reset: assign(({ event }) => {
      assertEvent(event, 'RESTART');
      return { rows: event.setup.rows, seats: event.setup.seats, moves: [], selection: null };
    }),
    report: emit(({ context: { moves, seats } }) => ({
      type: 'result' as const,
      result: { winner: sideOf(moves.length - 1), moves: moves.length, seats },
    })),
  },
}).createMachine({
  id: 'nim',
  description: 'One game of Nim. Between events, it rests in exactly one of the phases inside.',
  context: ({ input: { rows, seats, moves = [], random = Math.random } }) => ({
    rows,
    seats,
    moves,
    random,
    selection: null,
  }),
  initial: 'nextTurn',
  on: {
    RESTART: {
      description: 'Restart or a change of settings leaves any phase, and cancels its timer.',
      target: '.restarting',
    },
  },
  states: {
    restarting: {
      description: 'The table is reset and the counters are dealt.',
      entry: 'reset',
      after: { deal: { description: 'The deal is over.', target: 'nextTurn' } },
      on: {
        SELECT: {
          description: 'A person who moves first need not wait for the deal to end.',
          guard: 'legal',
          actions: 'select',
          target: 'selecting.ready',
        },
      },
    },
    nextTurn: {
      description: 'Decides what comes next. No time passes here.',
      always: [
        { description: 'The last counter has gone.', guard: 'tableEmpty', target: 'gameOver' },
        {
          description: 'Counters remain, and the turn is the computer’s.',
          guard: 'computerToMove',
          target: 'computerThinking',
        },
        { description: 'Counters remain, and the turn is a person’s.', target: 'selecting' },
      ],
    },
    selecting: {
      description: 'A person is choosing a move, for as long as they like.',
      initial: 'idle',
      on: {
        SELECT: {
          description: 'A tap or a key selects counters, replacing any earlier selection.',
          guard: 'legal',
          actions: 'select',
          target: '.ready',
        },
      },
      states: {
        idle: { description: 'Nothing is selected, so Take does nothing.' },
        ready: {
          description: 'Some counters are raised, and Take will remove them.',
          on: { TAKE: { description: 'Take is pressed.', target: '#nim.committing' } },
        },
      },
    },
    computerThinking: {
      description: 'The computer’s turn. Taps and Take are ignored.',
      initial: 'pausing',
      states: {
        pausing: {
          description: 'A short pause, so that the last move can be seen.',
          after: {
            think: {
              description: 'The computer picks its move.',
              actions: 'choose',
              target: 'showing',
            },
          },
        },
        showing: {
          description: 'The computer’s counters are raised for the player to see.',
          after: { show: { description: 'The computer takes them.', target: '#nim.committing' } },
        },
      },
    },
    committing: {
      description: 'The move is decided, and its counters are leaving the table.',
      after: {
        lift: { description: 'The move joins the history.', actions: 'apply', target: 'nextTurn' },
      },
    },
    gameOver: {
      description: 'The table is empty. The one way in reports the result, once.',
      entry: 'report',
    },
  },
});
