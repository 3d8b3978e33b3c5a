// The machines that run under a root, and what each is doing.
import { getNextTransitions, isMachineSnapshot } from 'xstate';
import type { AnyEventObject, AnyMachineSnapshot, StateValue } from 'xstate';
import { triggerOf } from '../drawing/graph';

export interface Running {
  /** The ids that lead to it from the root: `/`, `/task/`, `/task/game/`. */
  readonly address: string;
  readonly snapshot: AnyMachineSnapshot;
}

export interface Handle {
  getSnapshot(): unknown;
  send(event: AnyEventObject): void;
}

/** Parents before their children. An actor that is no machine has no chart, and is left out. */
export function actorsUnder(actor: Handle, address = '/'): (Running & { actor: Handle })[] {
  const snapshot = actor.getSnapshot();
  if (!isMachineSnapshot(snapshot)) return [];
  return [
    { address, snapshot, actor },
    ...Object.entries<Handle>(snapshot.children).flatMap(([id, child]) =>
      actorsUnder(child, `${address}${id}/`),
    ),
  ];
}

/** The innermost active states, such as `selecting.ready`. A parallel machine has several. */
export function leavesOf(value: StateValue = {}): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([key, inner]) => {
    const leaves = leavesOf(inner);
    return leaves.length > 0 ? leaves.map((leaf) => `${key}.${leaf}`) : [key];
  });
}

export interface Timer {
  readonly address: string;
  /** The type of the event that ends it. */
  readonly type: string;
  readonly ms: number;
}

/** The shortest timer that is running. */
export function timerAmong(actors: readonly Running[]): Timer | undefined {
  const timers = actors.flatMap(({ address, snapshot }) =>
    getNextTransitions(snapshot).flatMap((arrow) => {
      // A delay that a function works out is taken as one second.
      const { kind, delay = 1000 } = triggerOf(arrow);
      return kind === 'after' ? { address, type: arrow.eventType, ms: delay } : [];
    }),
  );
  return timers.sort((a, b) => a.ms - b.ms)[0];
}
