import { opponents } from '$lib/nim/opponents';
import { drawSeed, randomFrom } from '$lib/nim/random';
import { isLegal, type Move } from '$lib/nim/rules';
import { assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import { moverIn, positionIn, winnerIn, type Played, type Setup } from './setup';

export interface GameInput extends Setup {
  /** Decides every random choice, so the same input and events give the same game. */
  readonly seed: number;
  /** For a game that has begun. */
  readonly moves?: readonly Move[];
}

export interface GameContext extends Played {
  readonly seed: number;
  /** The seed before the first move. With it, a link plays this game again. */
  readonly dealSeed: number;
  readonly selection: Move | null;
  /** The computer's next move, where it has been told one. */
  readonly planned: Move | null;
}

export type GameEvent =
  | { type: 'SELECT'; move: Move }
  | { type: 'CLEAR' }
  | { type: 'TAKE' }
  | { type: 'RESTART'; setup: Setup }
  | { type: 'JUMP'; to: Played }
  | { type: 'PLAN'; move: Move }
  | { type: 'HOLD' }
  | { type: 'RESUME' };

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

/** In milliseconds. The computer's whole turn is think + show + lift. */
export const DELAYS = { think: 220, show: 280, lift: 200, deal: 200 };

export const gameMachine = setup({
  types: {
    input: {} as GameInput,
    context: {} as GameContext,
    events: {} as GameEvent,
  },
  delays: DELAYS,
  guards: {
    /** The last counter has been taken. */
    tableEmpty: ({ context }) => winnerIn(context) !== undefined,
    /** The seat whose turn it is belongs to the computer. */
    computerToMove: ({ context }) => moverIn(context) !== 'person',
    /** It is a person’s turn, and the rules allow that many counters from that row. */
    legal: ({ context, event }) =>
      event.type === 'SELECT' &&
      moverIn(context) === 'person' &&
      isLegal(positionIn(context), event.move),
  },
  actions: {
    /** Keeps the event’s move as the selection. */
    select: assign(({ event }) => {
      assertEvent(event, 'SELECT');
      return { selection: event.move };
    }),
    /** Puts the selected counters down. */
    clear: assign({ selection: null }),
    /** Selects the computer’s move, and keeps a new seed for its next one. */
    choose: assign(({ context }) => {
      const mover = moverIn(context);
      if (mover === 'person') return {};
      const random = randomFrom(context.seed);
      const selection = context.planned ?? opponents[mover](positionIn(context), random);
      return { selection, planned: null, seed: drawSeed(random) };
    }),
    /** Keeps the event’s move for the computer to make. */
    plan: assign(({ event }) => {
      assertEvent(event, 'PLAN');
      return { planned: event.move };
    }),
    /** Adds the selection to the moves. */
    apply: assign(({ context: { moves, selection } }) => ({
      moves: selection ? [...moves, selection] : moves,
      selection: null,
    })),
    /** Takes the event’s rows and seats, with no moves. */
    reset: assign(({ context, event }) => {
      assertEvent(event, 'RESTART');
      const { start, seats } = event.setup;
      return { start, seats, moves: [], selection: null, planned: null, dealSeed: context.seed };
    }),
    /** Takes the event’s rows, seats and moves. */
    load: assign(({ context, event }) => {
      assertEvent(event, 'JUMP');
      const { start, seats, moves } = event.to;
      const dealSeed = moves.length === 0 ? context.seed : context.dealSeed;
      return { start, seats, moves, selection: null, planned: null, dealSeed };
    }),
    /** Announces a new deal. It does nothing until a parent provides it. */
    announceDeal: () => {},
    /** Announces that the selection is decided. It does nothing until a parent provides it. */
    announceMove: () => {},
    /** Announces that the game is over. It does nothing until a parent provides it. */
    announceEnd: () => {},
  },
}).createMachine({
  id: 'nim',
  description: 'One game of Nim. Between events, it rests in exactly one of the phases inside.',
  context: ({ input: { start, seats, moves = [], seed } }) => ({
    start,
    seats,
    moves,
    selection: null,
    planned: null,
    seed,
    dealSeed: seed,
  }),
  initial: 'nextTurn',
  on: {
    RESTART: {
      description: 'Restart or a change of settings leaves any phase, and cancels its timer.',
      target: '.restarting',
    },
    JUMP: {
      description:
        'Goes straight to any point of a game, as Undo does. The game page never sends it.',
      actions: 'load',
      target: '.nextTurn',
    },
    PLAN: {
      description: 'Tells the computer its next move. The game page never sends it.',
      actions: 'plan',
    },
  },
  states: {
    restarting: {
      description: 'The table is reset and the counters are dealt.',
      entry: ['reset', 'announceDeal'],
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
        idle: { description: 'It is a person’s turn. Nothing is selected, so Take does nothing.' },
        ready: {
          description: 'Some counters are raised, and Take will remove them.',
          on: {
            CLEAR: {
              description: 'Escape, or a tap on the bare tray.',
              actions: 'clear',
              target: 'idle',
            },
            TAKE: { description: 'Take is pressed.', target: '#nim.committing' },
          },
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
          on: {
            HOLD: { description: 'The computer is asked not to move yet.', target: 'waiting' },
          },
        },
        waiting: {
          description: 'The computer waits until it is told to move, as after an Undo.',
          on: { RESUME: { description: 'The computer may move.', target: 'pausing' } },
        },
        showing: {
          description: 'The computer’s counters are raised for the player to see.',
          after: { show: { description: 'The computer takes them.', target: '#nim.committing' } },
        },
      },
    },
    committing: {
      description: 'The move is decided, and its counters are leaving the table.',
      entry: 'announceMove',
      after: {
        lift: { description: 'The move joins the history.', actions: 'apply', target: 'nextTurn' },
      },
    },
    gameOver: {
      description: 'The table is empty. Entering this state reports the result, once.',
      entry: 'announceEnd',
    },
  },
});
