import type { Script, Subject } from '$lib/inspector/subject';
import type { ChartPlace } from '$lib/links/chart';
import type { AnyStateMachine, InputFrom, SnapshotFrom } from 'xstate';

/** A subject whose table a link can name. */
export interface LinkedSubject<
  Machine extends AnyStateMachine = AnyStateMachine,
> extends Subject<Machine> {
  place(snapshot: SnapshotFrom<Machine>): ChartPlace;
  /** How to get to the link's table. Nothing, if it names none. */
  open(place: ChartPlace): { input: InputFrom<Machine>; script: Script<Machine> } | undefined;
}
