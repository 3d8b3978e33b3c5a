import {
  DELAYS,
  gameMachine,
  type GameContext,
  type GameEvent,
  type GameInput,
  type GameSnapshot,
} from '$lib/game/machine';
import {
  createActor,
  getNextTransitions,
  type AnyTransitionDefinition,
  type InspectionEvent,
} from 'xstate';
import { transitionId } from './graph';

export interface Moment {
  readonly value: GameSnapshot['value'];
  readonly context: GameContext;
}

/** The game just after one event. Plain JSON, and it can be told without the entries around it. */
export interface Entry extends Moment {
  /** The first entry has neither of these. */
  readonly event?: GameEvent;
  readonly before?: Moment;
  /** Ids of the transitions that the event took; none if it was refused. */
  readonly path: readonly string[];
  /** What chose each branch on that path, as a sentence. */
  readonly guards: readonly string[];
}

export function snapshotOf({ value, context }: Moment): GameSnapshot {
  return gameMachine.resolveState({ value, context });
}

/** The inspector keeps time itself, so the game's own timers never fire. */
const clock = { setTimeout: () => 0, clearTimeout: () => {} };

function guardWords({ guard, eventType, source }: AnyTransitionDefinition): string[] {
  if (guard) return [`[${guard}] held.`];
  const others = eventType === '' ? source.always?.flatMap((branch) => branch.guard ?? []) : [];
  return others?.length ? [`Neither [${others.join('] nor [')}] held.`] : [];
}

/** Runs the real machine for one event, and notes the path that it takes. */
function record(input: GameInput, from?: Entry, event?: GameEvent): Entry {
  const taken: AnyTransitionDefinition[] = [];
  const inspect = (inspection: InspectionEvent): void => {
    if (inspection.type === '@xstate.microstep') taken.push(...inspection._transitions);
  };
  const actor = createActor(gameMachine, {
    input,
    snapshot: from && snapshotOf(from),
    clock,
    inspect,
  });
  if (event) actor.start().send(event);
  const { value, context } = actor.getSnapshot();
  return {
    ...(from && { event, before: { value: from.value, context: from.context } }),
    value,
    context,
    path: taken.map(transitionId),
    guards: taken.flatMap(guardWords),
  };
}

export const firstEntry = (input: GameInput): Entry => record(input);
export const entryAfter = (from: Entry, event: GameEvent): Entry =>
  record(from.context, from, event);

/** Whether the game took the entry's event. */
export const accepted = ({ path }: Entry): boolean => path.length > 0;

/** The arrows that leave the active states, whether or not their guards hold. */
export function arrowsFrom(entry: Moment): AnyTransitionDefinition[] {
  return getNextTransitions(snapshotOf(entry));
}

/** The timer that is running, if any: its name, its length, and the event that ends it. */
export function timerIn(entry: Moment): { name: string; ms: number; event: GameEvent } | undefined {
  for (const arrow of arrowsFrom(entry)) {
    const [name, ms] =
      Object.entries(DELAYS).find(([name]) => 'delay' in arrow && arrow.delay === name) ?? [];
    // A timer's event is XState's own, so the game's event type does not list it.
    if (name && ms) return { name, ms, event: { type: arrow.eventType } as GameEvent };
  }
}
