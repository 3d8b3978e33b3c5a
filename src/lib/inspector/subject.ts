// What a page gives the inspector to run. Only the machine and its input are needed.
import type { AnyStateMachine, EventFromLogic, InputFrom, SnapshotFrom } from 'xstate';

export type Panel = 'chart' | 'log' | 'context' | 'source';

/** Events to send in turn. `timer` ends the running timer, and `now` gives the snapshot so far. */
export type Script<Machine extends AnyStateMachine = AnyStateMachine> = (
  now: () => SnapshotFrom<Machine>,
) => Iterable<EventFromLogic<Machine> | 'timer'>;

export interface TourStep<Machine extends AnyStateMachine = AnyStateMachine> {
  readonly panel: Panel;
  /** The visitor may step and rewind meanwhile, so these words must be true in any state. */
  readonly say: string;
  readonly script: Script<Machine>;
}

export interface Subject<Machine extends AnyStateMachine = AnyStateMachine> {
  /** It is started again for each event, so it must have no effects outside itself. */
  readonly machine: Machine;
  readonly input: InputFrom<Machine>;
  /**
   * What a press on an event's name sends, at the root. The name may be that of an event that it
   * passes to a child. By default, each of the root's events is sent with no data.
   */
  events?(snapshot: SnapshotFrom<Machine>): Record<string, EventFromLogic<Machine>>;
  /** A few words for the log's row, given the event and the snapshot after it. */
  note?(event: { type: string }, snapshot: SnapshotFrom<Machine>): string | undefined;
  /** Shown under the root's context. */
  derived?(snapshot: SnapshotFrom<Machine>): Record<string, unknown>;
  /** Plays by itself. It ends when `next` has no event, and no timer runs. */
  readonly demo?: {
    readonly label: string;
    first(snapshot: SnapshotFrom<Machine>): EventFromLogic<Machine>;
    next(snapshot: SnapshotFrom<Machine>): EventFromLogic<Machine> | undefined;
  };
  readonly tour?: readonly TourStep<Machine>[];
}
