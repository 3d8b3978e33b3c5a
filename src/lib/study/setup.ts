// The events, guards, actions and actors that the study table's chart names.
import { senderTo, senderToParent } from '$lib/statechart/send';
import { childGame, type GameNews } from '$lib/game/child';
import type { GameEvent } from '$lib/game/machine';
import { personMoves, type Seats } from '$lib/game/setup';
import { NO_DRAFT, type SetDraft, type StudyPlace } from '$lib/links/study';
import { and, assertEvent, assign, enqueueActions, setup, stateIn } from 'xstate';
import { mayJudge, type StudyContext } from './context';
import { reviewPoint } from './review';
import {
  afterPlaying,
  computerIsNext,
  goneTo,
  leaves,
  recorded,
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

export const study = setup({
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
      ({ context: { prepared, timeline, planned }, event }) =>
        event.type === 'MOVED' &&
        !prepared &&
        event.game.moves.length < planned &&
        computerIsNext(afterPlaying(timeline, event.game)),
    ]),
    /** In Table only, the move differs from the prepared one, and no side trip has begun yet. */
    leavesPrepared: and([
      stateIn({ view: 'tableOnly' }),
      ({ context: { prepared, timeline }, event }) =>
        event.type === 'MOVED' && !prepared && leaves(timeline, event.game),
    ]),
    /** A game that a new deal replaced can still be brought back. */
    canRestore: ({ context }) => context.replaced.length > 0,
  },
  actions: {
    /** Takes the link’s game and view. */
    open: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      const { timeline, prepared, showBundles, review, helpOff, draft } = placeIn(event);
      const at = review ? reviewPoint(timeline, review) : timeline.at;
      return {
        timeline: { ...timeline, at },
        prepared,
        planned: prepared?.moves.length ?? 0,
        from: at,
        replaced: [],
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
    /** Copies the game’s moves into the list. A deal, or a move that differs, replaces the later ones, unless a side trip keeps them. */
    record: assign(({ context, event }) => {
      assertEvent(event, ['DEALT', 'MOVED']);
      const { type, game } = event;
      return type === 'DEALT' ? { timeline: { ...game, at: 0 } } : recorded(context, game);
    }),
    /** Notes how many moves are prepared. */
    plan: assign({ planned: ({ context }) => (context.prepared ?? context.timeline).moves.length }),
    /** Begins a side trip: keeps the prepared game, and the point at which it was left. */
    fork: assign({ prepared: ({ context }) => context.timeline }),
    /** Saves the game that a new deal replaces, so that it can be brought back. An unplayed game at the same rows is not saved. */
    keepGame: assign(({ context, event }) => {
      assertEvent(event, 'DEALT');
      const { prepared: timeline = context.timeline, replaced } = context;
      const played = timeline.moves.some((_, index) => personMoves(timeline, index));
      const lost = played || !sameSetup(timeline, event.game);
      return {
        replaced: lost ? [...replaced, timeline] : replaced,
        reviewFirst: false,
        prepared: undefined,
        planned: 0,
      };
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
    /** Goes to another point in the list of moves. Going back to the fork ends a side trip. */
    seek: assign(({ context, event }) => {
      const { timeline } = context;
      const step = event.type === 'UNDO' ? undoPoint : redoPoint;
      const at = event.type === 'TO_START' ? 0 : 'at' in event ? event.at : step(timeline);
      // A review looks at the side trip's own moves, so it does not end the trip.
      const { prepared } = context;
      const next =
        event.type === 'REVIEW'
          ? { timeline: { ...timeline, at: event.at }, prepared }
          : goneTo(context, at ?? timeline.at);
      // The moves of a side trip that has ended are no longer there to be named as undone.
      return { ...next, from: next.prepared === prepared ? timeline.at : next.timeline.at };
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
});
