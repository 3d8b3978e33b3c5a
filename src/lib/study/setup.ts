// The events, guards, actions and actors that the study table's chart names.
import { senderTo, senderToParent } from '$lib/statechart/send';
import { childGame, type GameNews } from '$lib/game/child';
import type { GameEvent } from '$lib/game/machine';
import { opponentIn, personMoves, type Seats } from '$lib/game/setup';
import { NO_DRAFT, type SetDraft, type StudyPlace } from '$lib/links/study';
import { assertEvent, assign, enqueueActions, raise, setup } from 'xstate';
import { mayJudge, type StudyContext } from './context';
import { reviewPoint } from './review';
import {
  afterPlaying,
  computerIsNext,
  continues,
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
  | { type: 'UNDO' | 'REDO' | 'START_OVER' | 'TOGGLE_KEEP' | 'JUDGE' | 'DISMISS' }
  | { type: 'TOGGLE_BUNDLES' | 'SHOW_TABLE_ONLY' | 'SHOW_PAGE' }
  // The chart raises this, to tell one region what another has done.
  | { type: 'REWOUND' };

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
    /** There are moves to keep. */
    hasMoves: ({ context }) => context.timeline.moves.length > 0,
    /** Two people have made moves, and may want to go through them again. */
    peoplePlayed: ({ context: { timeline } }) =>
      !opponentIn(timeline.seats) && timeline.moves.length > 0,
    /** The link is to a side trip. */
    linkOnTrip: ({ event }) => placeIn(event).prepared !== undefined,
    /** The link asks to keep its moves. */
    linkKeeps: ({ event }) => Boolean(placeIn(event).kept),
    /** The kept moves wait at a fork. */
    onTrip: ({ context }) => context.prepared !== undefined,
    /** The move is the next of the kept ones. */
    asPrepared: ({ context: { timeline, prepared = timeline }, event }) =>
      event.type === 'MOVED' && continues(prepared, event.game),
    /** No move of the side trip is on the table. */
    backAtFork: ({ context: { timeline, prepared = timeline } }) => timeline.at <= prepared.at,
    /** A table that a deal replaced can be brought back. No person has moved since, so there is no move to undo. */
    canRestore: ({ context }) => context.replaced.length > 0,
  },
  actions: {
    /** Takes the link’s game and view. */
    open: assign(({ event }) => {
      const { timeline, prepared, showBundles, review, helpOff, draft } = placeIn(event);
      const at = review ? reviewPoint(timeline, review) : timeline.at;
      const table = { timeline: { ...timeline, at }, prepared, from: at, replaced: [] };
      return { ...table, reviewFirst: false, showBundles, helpOff, draft };
    }),
    /** Passes the table’s event on to the game. */
    forward: sendToGame(({ event }) => {
      assertEvent(event, ['SELECT', 'CLEAR', 'TAKE', 'RESTART', 'RESUME']);
      return event;
    }),
    /** Copies the game’s moves into the list. A deal, or a move that differs, replaces the later ones. */
    record: assign(({ context, event }) => {
      assertEvent(event, ['DEALT', 'MOVED']);
      const { type, game } = event;
      return {
        timeline: type === 'DEALT' ? { ...game, at: 0 } : afterPlaying(context.timeline, game),
      };
    }),
    /** Sets the kept moves aside, at the point where the side trip leaves them. */
    fork: assign(({ context: { timeline, prepared = timeline } }) => ({
      prepared: { ...prepared, at: Math.min(prepared.at, timeline.at) },
    })),
    /** Puts the kept moves back in the side trip’s place. */
    endTrip: assign(({ context: { timeline, prepared = timeline } }) => ({
      timeline: { ...prepared, at: timeline.at },
      from: timeline.at,
      prepared: undefined,
    })),
    /** Drops the side trip, and goes to where it left the kept moves. */
    backToFork: assign(({ context: { timeline, prepared = timeline } }) => ({
      timeline: prepared,
      from: prepared.at,
      prepared: undefined,
    })),
    /** Tells the computer its move, where that is the next of the kept ones. */
    planAnswer: enqueueActions(({ context: { timeline }, enqueue }) => {
      const move = computerIsNext(timeline) && timeline.moves[timeline.at];
      if (move) enqueue(sendToGame(() => ({ type: 'PLAN', move })));
    }),
    /** Asks the computer not to move yet, so that it adds no move unasked. */
    hold: sendToGame(() => ({ type: 'HOLD' })),
    /** Goes back to the deal, and keeps the moves. */
    rewind: raise({ type: 'GO_TO', at: 0 }),
    /** Says that the place was chosen, and not played to. */
    announceRewind: raise({ type: 'REWOUND' }),
    /** Starts a new game at the same rows. */
    dealAgain: sendToGame(({ context }) => ({ type: 'RESTART', setup: context.timeline })),
    /** Saves the table that a new deal replaces, for Undo. An unplayed game at the same rows is not saved. */
    saveTable: assign(({ context: { timeline, replaced }, event }) => {
      assertEvent(event, 'DEALT');
      const played = timeline.moves.some((_, index) => personMoves(timeline, index));
      const lost = played || !sameSetup(timeline, event.game);
      return { replaced: lost ? [...replaced, timeline] : replaced, reviewFirst: false };
    }),
    /** Once a person moves, forgets the saved tables. */
    dropTables: assign(({ context, event }) => {
      assertEvent(event, 'MOVED');
      return {
        replaced: personMoves(event.game, event.game.moves.length - 1) ? [] : context.replaced,
      };
    }),
    /** Brings the last replaced table back. */
    restore: enqueueActions(({ context, enqueue }) => {
      const timeline = context.replaced.at(-1) ?? context.timeline;
      enqueue.assign({ timeline, replaced: context.replaced.slice(0, -1) });
      enqueue.raise({ type: 'GO_TO', at: timeline.at });
    }),
    /** Shows the review above the other tools. */
    leadWithReview: assign({ reviewFirst: true }),
    /** Keeps what was typed under Exercise set. */
    editSet: assign(({ context: { draft = NO_DRAFT }, event }) => {
      assertEvent(event, 'EDIT_SET');
      return { draft: { ...draft, ...event.change } };
    }),
    /** Goes to another point in the list of moves. */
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
});
