import type { GameEvent, GameInput } from '$lib/game/machine';
import { assertEvent, assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import { entryIn, nextChange, seek, withEvent, type Log } from './log';
import { accepted, firstEntry, timerIn } from './replay';
import { TOUR } from './tour';

const SLOWDOWN = 8;

export const SPEEDS = ['normal', 'slow', 'paused'] as const;
export type Speed = (typeof SPEEDS)[number];

interface InspectorContext extends Log {
  /** A rewind and Step choose Pause. */
  readonly speed: Speed;
  readonly tourStep: number;
}

export type InspectorEvent =
  | { type: 'SEND'; event: GameEvent }
  | { type: 'REWIND'; at: number }
  | { type: 'SPEED'; speed: Speed }
  | { type: 'STEP' | 'ACCEPTED' | 'TOUR' | 'LEAVE' };

export type InspectorSnapshot = SnapshotFrom<typeof inspectorMachine>;

/** Of the game's timer, in real milliseconds; 0 if none runs. */
export function timerLength(context: InspectorContext): number {
  return (timerIn(entryIn(context))?.ms ?? 0) * (context.speed === 'slow' ? SLOWDOWN : 1);
}

/** It does not invoke the game, because a running actor cannot be rewound or have a timer stepped. */
export const inspectorMachine = setup({
  types: {
    input: {} as GameInput & { speed?: Speed },
    context: {} as InspectorContext,
    events: {} as InspectorEvent,
  },
  delays: {
    timer: ({ context }) => timerLength(context),
  },
  guards: {
    /** The game’s state has a timer. */
    timerRuns: ({ context }) => timerLength(context) > 0,
    /** The log goes on past the entry on show. */
    rewound: ({ context }) => context.at < context.log.length - 1,
    /** Pause is the chosen speed. */
    pauseChosen: ({ context }) => context.speed === 'paused',
    /** The tour has another step. */
    tourGoesOn: ({ context }) => context.tourStep < TOUR.length - 1,
  },
  actions: {
    /** Delivers the event that was sent, or else ends the running timer. In a rewound log, that replays what came next. */
    deliver: enqueueActions(({ context, event, enqueue }) => {
      const sent = event.type === 'SEND' ? event.event : timerIn(entryIn(context))?.event;
      if (!sent) return;
      const logged = event.type === 'SEND' ? -1 : nextChange(context);
      const next = logged < 0 ? withEvent(context, sent) : seek(context, logged);
      enqueue.assign(next);
      if (accepted(entryIn(next))) enqueue.raise({ type: 'ACCEPTED' });
    }),
    /** Shows the next entry of the log, and chooses Pause. */
    forward: assign(({ context }) => ({
      ...seek(context, context.at + 1),
      speed: 'paused' as const,
    })),
    /** Shows the entry that was chosen, and chooses Pause. */
    seek: assign(({ context, event }) => {
      assertEvent(event, 'REWIND');
      return { ...seek(context, event.at), speed: 'paused' as const };
    }),
    /** Keeps the speed that was chosen. A step past the end of the log chooses Pause. */
    keepSpeed: assign(({ event }) => ({ speed: event.type === 'SPEED' ? event.speed : 'paused' })),
    /** Goes to before the tour’s first step. */
    beginTour: assign({ tourStep: -1 }),
    /** Plays the tour’s next step. */
    playTour: assign(({ context }) => {
      const tourStep = context.tourStep + 1;
      return { ...TOUR[tourStep]?.act(context), tourStep };
    }),
  },
}).createMachine({
  id: 'inspector',
  description: 'Runs the game one logged event at a time, at a chosen speed.',
  context: ({ input: { speed = 'normal', ...game } }) => ({
    log: [firstEntry(game)],
    at: 0,
    tried: 0,
    speed,
    tourStep: 0,
  }),
  initial: 'resuming',
  on: {
    SEND: { actions: 'deliver' },
    ACCEPTED: '.resuming',
    SPEED: { actions: 'keepSpeed', target: '.resuming' },
    REWIND: { actions: 'seek', target: '.stopped' },
    STEP: [
      { guard: 'rewound', actions: 'forward', target: '.stopped' },
      { guard: 'timerRuns', actions: ['keepSpeed', 'deliver'] },
    ],
    TOUR: { actions: ['beginTour', 'playTour'], target: '.touring' },
  },
  states: {
    resuming: {
      description: 'Goes on at the speed that is chosen. No time passes here.',
      always: [{ guard: 'pauseChosen', target: 'stopped' }, 'running'],
    },
    running: {
      description: 'Times the game’s state. It is entered again whenever the game moves.',
      after: { timer: { guard: 'timerRuns', actions: 'deliver' } },
    },
    stopped: { description: 'Pause is chosen, so only Step ends a timer.' },
    touring: {
      description: 'The tour plays one turn. Playing or rewinding leaves it.',
      on: {
        TOUR: [{ guard: 'tourGoesOn', actions: 'playTour' }, 'resuming'],
        SEND: { actions: 'deliver', target: 'resuming' },
        LEAVE: 'resuming',
      },
    },
  },
});
