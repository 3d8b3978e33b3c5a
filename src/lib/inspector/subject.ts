// A machine that the inspector can run, bound to the component that shows it.
import type { Component } from 'svelte';
import type {
  AnyEventObject,
  AnyStateMachine,
  EventFromLogic,
  InputFrom,
  SnapshotFrom,
} from 'xstate';

export type Panel = 'chart' | 'log' | 'context' | 'source';

/** An event for the root, one for the actor at an address, or the end of the running timer. */
export type Sending<Machine extends AnyStateMachine = AnyStateMachine> =
  EventFromLogic<Machine> | [address: string, event: AnyEventObject] | 'timer';

/** What to send in turn. `now` gives the snapshot so far. */
export type Script<Machine extends AnyStateMachine = AnyStateMachine> = (
  now: () => SnapshotFrom<Machine>,
) => Iterable<Sending<Machine>>;

export interface TourStep<Machine extends AnyStateMachine = AnyStateMachine> {
  readonly panel: Panel;
  /** The visitor may step and rewind meanwhile, so these words must be true in any state. */
  readonly say: string;
  readonly script: Script<Machine>;
}

/** Every tour begins with it. */
export const FIRST_STOP: TourStep = {
  panel: 'chart',
  say: 'A state is what a machine is doing. Each box is one state, and a lit box is what it is doing now.',
  script: () => [],
};

export interface ViewProps<Machine extends AnyStateMachine> {
  snapshot: SnapshotFrom<Machine>;
  send: (event: EventFromLogic<Machine>) => void;
}

export interface Subject<Machine extends AnyStateMachine = AnyStateMachine> {
  /** docs/inspector.md says what is assumed of it. */
  readonly machine: Machine;
  readonly input: InputFrom<Machine>;
  readonly View: Component<ViewProps<Machine>>;
  /** Stands under the inspector. */
  readonly Settings?: Component<ViewProps<Machine>>;
  /** The address of the actor whose chart is drawn at first. By default, the root's. */
  readonly lane?: string;
  /** What a press on an event's name sends, at the root. The name may be that of an event that it passes to a child. */
  events(snapshot: SnapshotFrom<Machine>): Record<string, EventFromLogic<Machine>>;
  /** The names of those that are never green on the chart, or not now. They stay under Send an event. */
  quiet(snapshot: SnapshotFrom<Machine>): string[];
  /** A few words for the chosen entry, given the event and the snapshot after it. */
  note?(event: { type: string }, snapshot: SnapshotFrom<Machine>): string | undefined;
  /** Shown under the root's context. */
  derived?(snapshot: SnapshotFrom<Machine>): Record<string, unknown>;
  readonly tour: readonly TourStep<Machine>[];
}
