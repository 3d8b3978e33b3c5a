import { senderTo, senderToParent } from '$lib/statechart/send';
import { childGame, type GameNews } from '$lib/game/child';
import type { GameEvent } from '$lib/game/machine';
import { personMoves, type Seats } from '$lib/game/setup';
import { FRESH, NO_DRAFT, type SetDraft, type StudyPlace } from '$lib/links/study';
import {
  and,
  assertEvent,
  assign,
  enqueueActions,
  setup,
  stateIn,
  type SnapshotFrom,
} from 'xstate';
import { mayJudge, type StudyContext } from './context';
import { reviewPoint } from './review';
import {
  afterPlaying,
  computerIsNext,
  preparedLine,
  redoPoint,
  sameSetup,
  undoPoint,
} from './timeline';

export type StudyEvent =
  | GameEvent
  | GameNews
  | { type: 'OPEN'; place: StudyPlace }
  | { type: 'EDIT_SET'; change: Partial<SetDraft> }
  | { type: 'GO_TO' | 'REVIEW'; at: number }
  | { type: 'UNDO' | 'REDO' | 'TO_START' | 'JUDGE' | 'DISMISS' }
  | { type: 'TOGGLE_BUNDLES' | 'SHOW_TABLE_ONLY' | 'SHOW_PAGE' };

export type StudySnapshot = SnapshotFrom<typeof studyMachine>;

/** The link's place, less whatever `help=off` forbids. */
function placeIn(event: StudyEvent): StudyPlace {
  assertEvent(event, 'OPEN');
  const { place } = event;
  return {
    ...place,
    showBundles: place.showBundles && !place.helpOff,
    ...(!mayJudge(place) && { review: undefined, judged: false }),
  };
}

const actors = { game: childGame(senderToParent<StudyEvent>()) };
type Children = { game: 'game' };
const sendToGame = senderTo<typeof actors, Children>('game');

export const studyMachine = setup({
  types: {
    input: {} as { seed: number; seats?: Seats },
    context: {} as StudyContext,
    events: {} as StudyEvent,
    children: {} as Children,
  },
  actors,
  guards: {
    /** A person has made a move before this place. */
    canUndo: ({ context }) => undoPoint(context.timeline) !== undefined,
    /** There are moves after this place. */
    canRedo: ({ context }) => redoPoint(context.timeline) !== undefined,
    /** The link asks for a review. */
    linkReviews: ({ event }) => placeIn(event).review !== undefined,
    /** The link asks for a review, or just for its verdicts. */
    linkJudges: ({ event }) => Boolean(placeIn(event).review ?? placeIn(event).judged),
    /** The link asks for Table only. */
    linkIsTableOnly: ({ event }) => Boolean(placeIn(event).tableOnly),
    /** Help is on, or the game has ended. */
    mayJudge: ({ context }) => mayJudge(context),
    /** The link has not turned help off. */
    mayHelp: ({ context }) => !context.helpOff,
    /** The move was a person’s. */
    personMoved: ({ event }) =>
      event.type === 'MOVED' && personMoves(event.game, event.game.moves.length - 1),
    /** In Table only, a person has just played the next move of the prepared game, and that game also holds the computer’s reply. */
    answerPrepared: and([
      stateIn({ view: 'tableOnly' }),
      ({ context: { prepared, timeline }, event }) =>
        event.type === 'MOVED' &&
        [prepared, timeline].every(
          (line) => line && computerIsNext(afterPlaying(line, event.game)),
        ),
    ]),
    /** A game that a new deal replaced can still be brought back. */
    canRestore: ({ context }) => context.replaced.length > 0,
  },
  actions: {
    /** Takes the link’s game and view. */
    open: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      const { timeline, showBundles, review, helpOff, draft } = placeIn(event);
      const at = review ? reviewPoint(timeline, review) : timeline.at;
      return {
        timeline: { ...timeline, at },
        from: at,
        replaced: [],
        prepared: undefined,
        reviewFirst: false,
        showBundles,
        helpOff,
        draft,
      };
    }),
    /** Passes the table’s event on to the game. */
    forward: sendToGame(({ event }) => {
      assertEvent(event, ['SELECT', 'CLEAR', 'TAKE', 'RESTART', 'RESUME']);
      return event;
    }),
    /** Copies the game’s moves into the list. A new deal, or a move that differs from the list, erases the later moves. */
    record: assign(({ context: { timeline }, event }) => {
      assertEvent(event, ['DEALT', 'MOVED']);
      const { type, game } = event;
      return { timeline: type === 'DEALT' ? { ...game, at: 0 } : afterPlaying(timeline, game) };
    }),
    /** Keeps the game, so that a class can try other moves and come back to it. */
    prepare: assign(({ context }) => ({ prepared: preparedLine(context) })),
    /** Lets go of the prepared game. */
    unprepare: assign({ prepared: undefined }),
    /** Goes to the start, and back to the prepared game if other moves have left it. */
    toStart: assign(({ context }) => {
      const line = preparedLine(context);
      return { timeline: { ...line, at: 0 }, from: line === context.timeline ? line.at : 0 };
    }),
    /** Saves the game that a new deal replaces, so that it can be brought back. An unplayed game at the same rows is not saved. */
    keepGame: assign(({ context: { timeline, replaced }, event }) => {
      assertEvent(event, 'DEALT');
      const played = timeline.moves.some((_, index) => personMoves(timeline, index));
      const lost = played || !sameSetup(timeline, event.game);
      return { replaced: lost ? [...replaced, timeline] : replaced, reviewFirst: false };
    }),
    /** Forgets the saved games, so that they can no longer be brought back. */
    dropGame: assign({ replaced: [] }),
    /** Brings the last replaced table back. */
    restore: assign(({ context: { timeline, replaced } }) => {
      const last = replaced.at(-1) ?? timeline;
      return { timeline: last, from: last.at, replaced: replaced.slice(0, -1) };
    }),
    /** Shows the review above the other tools. */
    leadWithReview: assign({ reviewFirst: true }),
    /** Keeps what was typed under Exercise set. */
    editSet: assign(({ context: { draft = NO_DRAFT }, event }) => {
      assertEvent(event, 'EDIT_SET');
      return { draft: { ...draft, ...event.change } };
    }),
    /** Goes to an earlier or later point in the list of moves. */
    seek: assign(({ context: { timeline }, event }) => {
      const step = event.type === 'UNDO' ? undoPoint : redoPoint;
      const at = 'at' in event ? event.at : step(timeline);
      return { timeline: { ...timeline, at: at ?? timeline.at }, from: timeline.at };
    }),
    /** Sets the game to the chosen point in the list of moves. If later moves exist, the computer waits, because its move would erase them. */
    jump: enqueueActions(({ context: { timeline }, enqueue }) => {
      const { moves, at } = timeline;
      enqueue(sendToGame(() => ({ type: 'JUMP', to: { ...timeline, moves: moves.slice(0, at) } })));
      if (computerIsNext(timeline)) enqueue(sendToGame(() => ({ type: 'HOLD' })));
    }),
    /** Puts the pebbles into bundles, or back into plain rows. */
    toggleBundles: assign(({ context }) => ({ showBundles: !context.showBundles })),
  },
}).createMachine({
  id: 'study',
  description: 'The study table: one game, and three things around it that change on their own.',
  context: ({ input: { seed, seats = FRESH.timeline.seats } }) => ({
    ...FRESH,
    timeline: { ...FRESH.timeline, seats },
    from: 0,
    replaced: [],
    seed,
  }),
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
        DEALT: { actions: ['keepGame', 'record'], target: '.playing' },
        MOVED: [
          { guard: 'answerPrepared', actions: ['record', 'jump'], target: '.playing' },
          { guard: 'personMoved', actions: ['dropGame', 'record'], target: '.playing' },
          { actions: 'record', target: '.playing' },
        ],
        OPEN: [
          { guard: 'linkReviews', actions: ['open', 'jump'], target: '.reviewing' },
          { actions: ['open', 'jump'], target: '.rewound' },
        ],
        GO_TO: { actions: ['seek', 'jump'], target: '.rewound' },
        TO_START: { actions: ['toStart', 'jump'], target: '.rewound' },
        REVIEW: { actions: ['seek', 'jump'], target: '.reviewing' },
        UNDO: [
          { guard: 'canUndo', actions: ['seek', 'jump'], target: '.rewound' },
          { guard: 'canRestore', actions: ['restore', 'jump'], target: '.rewound' },
        ],
        REDO: { guard: 'canRedo', actions: ['seek', 'jump'], target: '.rewound' },
      },
      states: {
        playing: { description: 'A move or a deal led to the place.' },
        rewound: { description: 'A link, Undo or Redo chose the place.' },
        reviewing: {
          description: 'The review tells what went wrong at this place.',
          entry: 'leadWithReview',
          on: { DISMISS: 'rewound' },
        },
      },
    },
    verdicts: {
      description: 'Whether the list of moves judges them.',
      initial: 'hidden',
      on: { OPEN: [{ guard: 'linkJudges', target: '.shown' }, '.hidden'] },
      states: {
        hidden: {
          description: 'The moves are only listed.',
          on: { JUDGE: { guard: 'mayJudge', target: 'shown' }, REVIEW: 'shown', ENDED: 'shown' },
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
      on: {
        OPEN: [{ guard: 'linkIsTableOnly', target: '.tableOnly' }, '.page'],
        DEALT: { actions: 'unprepare' },
        TOGGLE_BUNDLES: { guard: 'mayHelp', actions: 'toggleBundles' },
        EDIT_SET: { actions: 'editSet' },
      },
      states: {
        page: {
          description: 'The whole page.',
          on: {
            SHOW_TABLE_ONLY: 'tableOnly',
            MOVED: { guard: 'personMoved', actions: 'unprepare' },
          },
        },
        tableOnly: {
          description: 'The table fills the screen.',
          entry: 'prepare',
          on: { SHOW_PAGE: 'page' },
        },
      },
    },
  },
});

/** How the study table's components meet its chart. */
export interface StudyProps {
  study: StudySnapshot;
  send: (event: StudyEvent) => void;
}
