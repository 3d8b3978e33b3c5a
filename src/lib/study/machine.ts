import { childGame, sendToGame, type GameNews } from '$lib/game/child';
import type { GameEvent } from '$lib/game/machine';
import { personMoves, type Timeline } from '$lib/game/setup';
import { FRESH, type StudyPlace } from '$lib/links/study';
import { assertEvent, assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import { reviewPoint } from './review';
import { redoPoint, undoPoint } from './timeline';

interface StudyContext {
  readonly timeline: Timeline;
  /** The place that the latest jump left. */
  readonly from: number;
  readonly showBundles: boolean;
  /** What was wrong with the link. */
  readonly problems: readonly string[];
  readonly seed: number;
}

export type StudyEvent =
  | GameEvent
  | GameNews
  | { type: 'OPEN'; place: StudyPlace; problems: readonly string[] }
  | { type: 'GO_TO' | 'REVIEW'; at: number }
  | { type: 'UNDO' | 'REDO' | 'JUDGE' | 'DISMISS' }
  | { type: 'TOGGLE_BUNDLES' | 'SHOW_TABLE_ONLY' | 'SHOW_PAGE' };

export type StudySnapshot = SnapshotFrom<typeof studyMachine>;

export const studyMachine = setup({
  types: {
    input: {} as { seed: number },
    context: {} as StudyContext,
    events: {} as StudyEvent,
    children: {} as { game: 'game' },
  },
  actors: { game: childGame },
  guards: {
    /** A person has made a move before this place. */
    canUndo: ({ context }) => undoPoint(context.timeline) !== undefined,
    /** There are moves after this place. */
    canRedo: ({ context }) => redoPoint(context.timeline) !== undefined,
    /** The link asks for a review. */
    linkReviews: ({ event }) => event.type === 'OPEN' && event.place.review !== undefined,
    /** Something was wrong with the link. */
    linkDamaged: ({ event }) => event.type === 'OPEN' && event.problems.length > 0,
  },
  actions: {
    /** Takes the link’s game, view and problems. */
    open: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      const { timeline, showBundles, review } = event.place;
      const at = review ? reviewPoint(timeline, review) : timeline.at;
      return { timeline: { ...timeline, at }, from: at, showBundles, problems: event.problems };
    }),
    /** Passes the table’s event on to the game. */
    forward: sendToGame(({ event }) => {
      assertEvent(event, ['SELECT', 'CLEAR', 'TAKE', 'RESTART', 'RESUME']);
      return event;
    }),
    /** Takes the game as it now stands, and drops what could be redone. */
    record: assign(({ event }) => {
      assertEvent(event, ['DEALT', 'MOVED']);
      return { timeline: { ...event.game, at: event.game.moves.length } };
    }),
    /** Moves the place among the moves. */
    seek: assign(({ context: { timeline }, event }) => {
      const step = event.type === 'UNDO' ? undoPoint : redoPoint;
      const at = 'at' in event ? event.at : step(timeline);
      return { timeline: { ...timeline, at: at ?? timeline.at }, from: timeline.at };
    }),
    /** Sends the game to the place. There the computer waits, if its move would drop later ones. */
    jump: enqueueActions(({ context: { timeline }, enqueue }) => {
      const { moves, at } = timeline;
      enqueue(sendToGame(() => ({ type: 'JUMP', to: { ...timeline, moves: moves.slice(0, at) } })));
      if (at < moves.length && !personMoves(timeline, at))
        enqueue(sendToGame(() => ({ type: 'HOLD' })));
    }),
    /** Puts the pebbles into bundles, or back into plain rows. */
    toggleBundles: assign(({ context }) => ({ showBundles: !context.showBundles })),
  },
}).createMachine({
  id: 'study',
  description: 'The study table: one game, and four things around it that change on their own.',
  context: ({ input }) => ({ ...input, ...FRESH, from: 0, problems: [] }),
  invoke: {
    id: 'game',
    src: 'game',
    input: ({ context: { timeline, seed } }) => ({ ...timeline, seed }),
  },
  type: 'parallel',
  states: {
    timeline: {
      description: 'Every move, and a place among them.',
      initial: 'playing',
      on: {
        SELECT: { actions: 'forward' },
        CLEAR: { actions: 'forward' },
        TAKE: { actions: 'forward' },
        RESTART: { actions: 'forward' },
        RESUME: { actions: 'forward' },
        DEALT: { actions: 'record', target: '.playing' },
        MOVED: { actions: 'record', target: '.playing' },
        OPEN: [
          { guard: 'linkReviews', actions: ['open', 'jump'], target: '.reviewing' },
          { actions: ['open', 'jump'], target: '.rewound' },
        ],
        GO_TO: { actions: ['seek', 'jump'], target: '.rewound' },
        REVIEW: { actions: ['seek', 'jump'], target: '.reviewing' },
        UNDO: { guard: 'canUndo', actions: ['seek', 'jump'], target: '.rewound' },
        REDO: { guard: 'canRedo', actions: ['seek', 'jump'], target: '.rewound' },
      },
      states: {
        playing: { description: 'The place is at the latest move.' },
        rewound: { description: 'A link, Undo or Redo chose the place.' },
        reviewing: {
          description: 'The review tells what went wrong at this place.',
          on: { DISMISS: 'rewound' },
        },
      },
    },
    verdicts: {
      description: 'Whether the list of moves judges them.',
      initial: 'hidden',
      on: { OPEN: [{ guard: 'linkReviews', target: '.shown' }, '.hidden'] },
      states: {
        hidden: {
          description: 'The moves are only listed.',
          on: { JUDGE: 'shown', REVIEW: 'shown', ENDED: 'shown' },
        },
        shown: {
          description: 'Each move says whether it kept a win.',
          on: { DEALT: 'hidden', MOVED: 'hidden' },
        },
      },
    },
    view: {
      description: 'How the table is shown.',
      initial: 'page',
      on: { TOGGLE_BUNDLES: { actions: 'toggleBundles' } },
      states: {
        page: { description: 'The whole page.', on: { SHOW_TABLE_ONLY: 'tableOnly' } },
        tableOnly: { description: 'The table fills the screen.', on: { SHOW_PAGE: 'page' } },
      },
    },
    notice: {
      description: 'What was wrong with the link.',
      initial: 'none',
      on: { OPEN: [{ guard: 'linkDamaged', target: '.shown' }, '.none'] },
      states: {
        none: { description: 'There is nothing to tell.' },
        shown: {
          description: 'It stays until a person acts. A move by the computer leaves it.',
          on: {
            DISMISS: 'none',
            TAKE: 'none',
            RESTART: 'none',
            GO_TO: 'none',
            UNDO: 'none',
            REDO: 'none',
          },
        },
      },
    },
  },
});
