import type { GameEvent, GameInput } from '$lib/game/machine';
import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import { entryAfter, firstEntry, timerIn, type Entry } from './replay';

/** Far more than the longest game, which takes about 60. */
export const LOG_LENGTH = 300;
export const SLOWDOWN = 8;

interface InspectorContext {
  readonly log: readonly Entry[];
  /** The entry on show. Those after it can be stepped through again. */
  readonly at: number;
}

export type InspectorEvent =
  | { type: 'SEND'; event: GameEvent }
  | { type: 'REWIND'; at: number }
  | { type: 'STEP' | 'NORMAL' | 'SLOW' | 'PAUSE' | 'MOVED' };

export function entryIn({ log, at }: InspectorContext): Entry {
  const entry = log[at];
  if (!entry) throw new RangeError(`The log has no entry ${at}.`);
  return entry;
}

function withEvent(context: InspectorContext, event: GameEvent): InspectorContext {
  const { log, at } = context;
  if (JSON.stringify(log[at + 1]?.event) === JSON.stringify(event)) return { log, at: at + 1 };
  const entry = entryAfter(entryIn(context), event);
  // A refused event changes nothing, so what came after it still holds.
  const ahead = entry.path.length === 0 ? log.slice(at + 1) : [];
  const behind = log.slice(0, at + 1).slice(1 - LOG_LENGTH);
  return { log: [...behind, entry, ...ahead], at: behind.length };
}

const timerLength = (context: InspectorContext): number => timerIn(entryIn(context))?.ms ?? 0;

/** It does not invoke the game, because a running actor cannot be rewound or have a timer stepped. */
export const inspectorMachine = setup({
  types: { input: {} as GameInput, context: {} as InspectorContext, events: {} as InspectorEvent },
  delays: {
    timer: ({ context }) => timerLength(context),
    slowTimer: ({ context }) => timerLength(context) * SLOWDOWN,
  },
  guards: {
    /** The game’s state has a timer. */
    timerRuns: ({ context }) => timerLength(context) > 0,
    /** The log goes on past the entry on show. */
    rewound: ({ context }) => context.at < context.log.length - 1,
  },
  actions: {
    /** Delivers the event that was sent, or else ends the running timer. */
    deliver: enqueueActions(({ context, event, enqueue }) => {
      const sent = event.type === 'SEND' ? event.event : timerIn(entryIn(context))?.event;
      if (!sent) return;
      const next = withEvent(context, sent);
      enqueue.assign(next);
      if (entryIn(next).path.length > 0) enqueue.raise({ type: 'MOVED' });
    }),
    /** Shows the next entry of the log. */
    forward: assign(({ context }) => ({ at: context.at + 1 })),
    /** Shows the entry that was chosen. */
    seek: assign(({ event }) => {
      assertEvent(event, 'REWIND');
      return { at: event.at };
    }),
  },
}).createMachine({
  id: 'inspector',
  description: 'Runs the game one logged event at a time, at a chosen speed.',
  context: ({ input }) => ({ log: [firstEntry(input)], at: 0 }),
  initial: 'normal',
  on: {
    SEND: { actions: 'deliver' },
    NORMAL: '.normal',
    SLOW: '.slow',
    PAUSE: '.paused',
    REWIND: { actions: 'seek', target: '.paused' },
    STEP: [
      { guard: 'rewound', actions: 'forward', target: '.paused' },
      { guard: 'timerRuns', actions: 'deliver', target: '.paused' },
    ],
  },
  // Entering a running state again starts the timer of the game's new state.
  states: {
    normal: {
      description: 'The game’s timers take their usual time.',
      after: { timer: { guard: 'timerRuns', actions: 'deliver' } },
      on: { MOVED: { target: 'normal', reenter: true } },
    },
    slow: {
      description: 'The game’s timers are stretched.',
      after: { slowTimer: { guard: 'timerRuns', actions: 'deliver' } },
      on: { MOVED: { target: 'slow', reenter: true } },
    },
    paused: { description: 'Only Step ends a timer.' },
  },
});
