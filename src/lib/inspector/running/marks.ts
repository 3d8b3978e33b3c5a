// What the inspector's components derive from the entry on show.
import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { leavesOf, type Running } from './actors';
import { everyTransition, type Graph } from '../drawing/graph';
import { valuesIn, type Answers } from './guards';
import type { Hop } from './hops';
import { momentAfter, type Moment } from './record';
import type { Subject } from '../subject';

/** An event that a visitor can send, and what it would do now. */
export interface Offer {
  readonly name: string;
  readonly event: AnyEventObject;
  readonly accepted: boolean;
  readonly hops: readonly Hop[];
}

/** Each is tried on the real machine, so a child's refusal counts too. */
export function offersAt(subject: Subject, moment: Moment, root: AnyMachineSnapshot): Offer[] {
  const bare = subject.machine.events
    .filter((type) => !type.startsWith('xstate.'))
    .map((type) => [type, { type }]);
  const events: Record<string, AnyEventObject> = subject.events?.(root) ?? Object.fromEntries(bare);
  return Object.entries(events).map(([name, event]) => {
    const hops = momentAfter(subject, moment, event).hops.filter(({ type }) => type === name);
    return {
      name,
      event,
      hops,
      accepted: hops.length > 0 && hops.every(({ path }) => path.length > 0),
    };
  });
}

export interface ChartMarks {
  /** Ids of the innermost active states. */
  readonly leaves: readonly string[];
  /** Ids of the transitions that led here, and of the one whose timer runs. */
  readonly path: readonly string[];
  readonly timed: readonly string[];
  /** By a transition's id, the event that would take it now. */
  readonly open: Readonly<Record<string, AnyEventObject>>;
  readonly values: Answers;
  /** For the guards that have no value without an event. */
  readonly answers: Answers;
}

export function marksOn(
  { address, snapshot }: Running,
  graph: Graph,
  { last, timer }: Moment,
  offers: Offer[],
): ChartMarks {
  const arrows = everyTransition(graph);
  const open = offers.flatMap(({ name, event, hops, accepted }) => {
    const path = hops.flatMap((hop) =>
      accepted && hop.machine === snapshot.machine.id ? hop.path : [],
    );
    return arrows
      .filter((arrow) => arrow.event === name && path.includes(arrow.id))
      .map(({ id }) => [id, event]);
  });
  return {
    leaves: leavesOf(snapshot.value).map((leaf) => `${snapshot.machine.id}.${leaf}`),
    path: last[address]?.path ?? [],
    timed: arrows.filter(({ event }) => event === timer?.type).map(({ id }) => id),
    open: Object.fromEntries(open),
    values: valuesIn(snapshot),
    answers: last[address]?.guards ?? {},
  };
}
