// The machines that run under a root, and what each is doing.
import { getNextTransitions, isMachineSnapshot, StateMachine } from 'xstate';
import type { AnyEventObject, AnyMachineSnapshot, AnyStateMachine, StateValue } from 'xstate';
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

const childrenOf = ({ implementations }: AnyStateMachine): AnyStateMachine[] =>
  Object.values(implementations.actors).filter((logic) => logic instanceof StateMachine);

/** A machine, and each that may run under it. */
export const machinesUnder = (machine: AnyStateMachine): AnyStateMachine[] => [
  machine,
  ...childrenOf(machine).flatMap(machinesUnder),
];

/** The most machines that run at once. */
export const lanesUnder = (machine: AnyStateMachine): number =>
  1 + Math.max(0, ...childrenOf(machine).map(lanesUnder));

/** 0 for the root. Each machine runs at most one other, so this is also its lane. */
export const depthOf = (address: string): number => address.split('/').length - 2;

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

/** At most one runs at a time. */
export function timerAmong(actors: readonly Running[]): Timer | undefined {
  const timers = actors.flatMap(({ address, snapshot }) =>
    getNextTransitions(snapshot).flatMap((arrow) => {
      const { delay } = triggerOf(arrow);
      return delay !== undefined ? { address, type: arrow.eventType, ms: delay } : [];
    }),
  );
  return timers[0];
}
