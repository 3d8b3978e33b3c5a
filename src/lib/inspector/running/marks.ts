// What the inspector's components derive from the entry on show.
import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { leavesOf, type Running, type Timer } from './actors';
import { everyTransition, type Graph } from '../drawing/graph';
import { valuesIn } from './guards';
import type { Hop } from './hops';
import { momentAfter, type Moment } from './record';
import type { Subject } from '../subject';

/** An event that a visitor can send, and what it would do now. */
export interface Offer {
  readonly name: string;
  readonly event: AnyEventObject;
  readonly accepted: boolean;
  readonly green: boolean;
  readonly hops: readonly Hop[];
}

/** Each is tried on the real machine, so a child's refusal counts too. */
export function offersAt(subject: Subject, moment: Moment, root: AnyMachineSnapshot): Offer[] {
  const quiet = subject.quiet(root);
  return Object.entries<AnyEventObject>(subject.events(root)).map(([name, event]) => {
    const hops = momentAfter(subject, moment, event).hops.filter(({ type }) => type === name);
    const accepted = hops.length > 0 && hops.every(({ path }) => path.length > 0);
    return { name, event, hops, accepted, green: accepted && !quiet.includes(name) };
  });
}

/** A guard's value `now`; or else its last answer, if it has given one. */
export interface GuardMark {
  readonly held?: boolean;
  readonly now: boolean;
}

export interface ChartMarks {
  /** Ids of the innermost active states. */
  readonly leaves: readonly string[];
  /** Ids of the transitions that led here, and of the one whose timer runs. */
  readonly path: readonly string[];
  readonly timed: readonly string[];
  readonly timer?: Timer;
  /** By a transition's id, the event that would take it now. */
  readonly open: Readonly<Record<string, AnyEventObject>>;
  /** By the guard's name. */
  readonly guards: Readonly<Record<string, GuardMark>>;
}

export function marksOn(
  { address, snapshot }: Running,
  graph: Graph,
  { last, timer }: Moment,
  offers: Offer[],
): ChartMarks {
  const arrows = everyTransition(graph);
  const open = offers.flatMap(({ name, event, hops, green }) => {
    const path = hops.flatMap((hop) =>
      green && hop.machine === snapshot.machine.id ? hop.path : [],
    );
    return arrows
      .filter((arrow) => arrow.event === name && path.includes(arrow.id))
      .map(({ id }) => [id, event]);
  });
  const values = valuesIn(snapshot);
  const guards = arrows.flatMap(({ guard }) =>
    guard
      ? [[guard, { held: values[guard] ?? last[address]?.guards[guard], now: guard in values }]]
      : [],
  );
  return {
    leaves: leavesOf(snapshot.value).map((leaf) => `${snapshot.machine.id}.${leaf}`),
    path: last[address]?.path ?? [],
    timed: arrows.filter(({ event }) => event === timer?.type).map(({ id }) => id),
    timer,
    open: Object.fromEntries(open),
    guards: Object.fromEntries(guards),
  };
}
