import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import type { AnyEventObject, SnapshotFrom } from 'xstate';
import {
  appended,
  entryAfter,
  entryBefore,
  entryIn,
  played,
  withEvent,
  type Log,
} from './running/log';
import { actorsAt, firstMoment } from './running/record';
import type { Running } from './running/actors';
import type { Script, Subject } from './subject';

const SLOWDOWN = 8;

export const SPEEDS = ['normal', 'slow', 'paused'] as const;
export type Speed = (typeof SPEEDS)[number];

interface InspectorContext extends Log {
  readonly subject: Subject;
  readonly speed: Speed;
  readonly tourStep: number;
  /** The address of the actor whose chart is drawn. */
  readonly lane: string;
}

/** The machine starts again with this input, and the script is played. */
export interface Loading {
  readonly input: unknown;
  readonly script: Script;
}

export type InspectorEvent =
  | { type: 'SEND'; event: AnyEventObject }
  | ({ type: 'LOAD' } & Loading)
  /** By the id of a machine that is running. */
  | { type: 'CHOOSE'; machine: string }
  | { type: 'REWIND'; at: number }
  | { type: 'SPEED'; speed: Speed }
  | { type: 'STEP' | 'BACK' | 'NEW_TIMER' | 'TOUR' | 'LEAVE' };

export type InspectorSnapshot = SnapshotFrom<typeof inspectorMachine>;

/** How the inspector's components meet its chart. */
export interface InspectorProps {
  inspector: InspectorSnapshot;
  send: (event: InspectorEvent) => void;
}

/** Of the subject's timer, in real milliseconds; 0 if none runs. */
export function timerLength(context: InspectorContext): number {
  return (entryIn(context).timer?.ms ?? 0) * (context.speed === 'slow' ? SLOWDOWN : 1);
}

/** The actor of the chosen lane. Where none runs there, its nearest parent. */
export function chosenAmong(actors: readonly Running[], lane: string): Running {
  const actor = actors.findLast(({ address }) => lane.startsWith(address));
  if (!actor) throw new RangeError(`No actor runs at or above ${lane}.`);
  return actor;
}

export const inspectorMachine = setup({
  types: {
    input: {} as { subject: Subject; speed?: Speed },
    context: {} as InspectorContext,
    events: {} as InspectorEvent,
  },
  delays: { timer: ({ context }) => timerLength(context) },
  guards: {
    /** The inspected machine, or one of its children, is waiting for a timer. */
    timerRuns: ({ context }) => Boolean(entryIn(context).timer),
    /** The log holds an entry that came directly from the one on show. */
    hasLater: ({ context }) => Boolean(entryAfter(context)),
    /** The log holds the entry that the one on show came from. */
    hasEarlier: ({ context }) => Boolean(entryBefore(context)),
    /** Pause is the chosen speed. */
    pauseChosen: ({ context }) => context.speed === 'paused',
    /** The tour has another step. */
    tourGoesOn: ({ context }) => Boolean(context.subject.tour[context.tourStep + 1]),
  },
  actions: {
    /** Logs the event that was sent, or else the end of the running timer. */
    deliver: enqueueActions(({ context, event, enqueue }) => {
      const next = withEvent(
        context.subject,
        context,
        event.type === 'SEND' ? event.event : 'timer',
      );
      enqueue.assign(next);
      if (entryIn(next).timer !== entryIn(context).timer) enqueue.raise({ type: 'NEW_TIMER' });
    }),
    /** Starts the machine again with other input, and plays a script. An unused log is replaced. */
    load: assign(({ context: { subject, log }, event }) => {
      assertEvent(event, 'LOAD');
      const start = firstMoment({ ...subject, input: event.input });
      const loaded = played(
        subject,
        appended({ log: log.length > 1 ? log : [] }, start),
        event.script,
      );
      return { ...loaded, lane: subject.lane ?? '/' };
    }),
    /** Shows the entry that came from the one on show. */
    forward: assign({ at: ({ context }) => context.at + 1 }),
    /** Shows the entry that was pressed, or else the one before. */
    rewind: assign({
      at: ({ context, event }) =>
        event.type === 'REWIND' ? event.at : (entryBefore(context)?.number ?? context.at),
    }),
    /** Keeps the speed that was chosen. Stepping and rewinding choose Pause. */
    keepSpeed: assign(({ event }) => ({ speed: event.type === 'SPEED' ? event.speed : 'paused' })),
    /** Chooses the lane in which the event’s machine runs. */
    chooseLane: assign(({ context, event }) => {
      assertEvent(event, 'CHOOSE');
      const { actors } = actorsAt(context.subject, entryIn(context));
      const chosen = actors.find(({ snapshot }) => snapshot.machine.id === event.machine);
      return { lane: chosen?.address ?? context.lane };
    }),
    /** Goes to before the tour’s first step. */
    beginTour: assign({ tourStep: -1 }),
    /** Plays the tour’s next step. */
    playTour: assign(({ context }) => {
      const tourStep = context.tourStep + 1;
      const { script = () => [] } = context.subject.tour[tourStep] ?? {};
      return { ...played(context.subject, context, script), tourStep };
    }),
  },
}).createMachine({
  id: 'inspector',
  description: 'Runs a machine one logged event at a time, at a chosen speed.',
  context: ({ input: { subject, speed = 'normal' } }) => ({
    ...appended({ log: [] }, firstMoment(subject)),
    subject,
    speed,
    tourStep: 0,
    lane: subject.lane ?? '/',
  }),
  initial: 'manual',
  on: {
    LOAD: { actions: 'load', target: '.manual' },
    SPEED: { actions: 'keepSpeed', target: '.manual' },
    CHOOSE: { actions: 'chooseLane' },
    LEAVE: '.manual',
    TOUR: { actions: ['beginTour', 'playTour'], target: '.touring' },
  },
  states: {
    manual: {
      description: 'The visitor sends the events.',
      initial: 'running',
      on: {
        SEND: { actions: 'deliver' },
        NEW_TIMER: '.running',
        REWIND: { actions: ['rewind', 'keepSpeed'] },
        BACK: { guard: 'hasEarlier', actions: ['rewind', 'keepSpeed'] },
        STEP: [
          { guard: 'hasLater', actions: ['forward', 'keepSpeed'] },
          { guard: 'timerRuns', actions: ['keepSpeed', 'deliver'] },
        ],
      },
      states: {
        running: {
          description: 'Times the inspected machine. It is entered again for each new timer.',
          always: { guard: 'pauseChosen', target: 'stopped' },
          after: { timer: { guard: 'timerRuns', actions: 'deliver' } },
        },
        stopped: { description: 'Pause is chosen, so only Step ends a timer.' },
      },
    },
    touring: {
      description: 'Only Step ends a timer, and the chosen speed is kept for afterwards.',
      on: {
        TOUR: [{ guard: 'tourGoesOn', actions: 'playTour' }, 'manual'],
        SEND: { actions: 'deliver' },
        REWIND: { actions: 'rewind' },
        BACK: { guard: 'hasEarlier', actions: 'rewind' },
        STEP: [
          { guard: 'hasLater', actions: 'forward' },
          { guard: 'timerRuns', actions: 'deliver' },
        ],
      },
    },
  },
});
