// Turns XState's inspection events into hops: one for each event that a machine handles.
import { isMachineSnapshot, type AnyMachineSnapshot, type InspectionEvent } from 'xstate';
import { leavesOf } from './actors';
import { nameOf, transitionId } from '../drawing/graph';
import { answersIn, type Answers } from './guards';

export interface Hop {
  /** Of the actor that handled it; empty if that actor has since stopped. */
  readonly address: string;
  /** The ids of its machine, and of the one that sent the event. */
  readonly machine: string;
  readonly sender?: string;
  /** `xstate.init` starts a machine. */
  readonly type: string;
  /** The states that it left and reached. They are the same if it stayed. */
  readonly from: string;
  readonly to: string;
  /** Ids of the transitions that it took; none if the event was refused. */
  readonly path: readonly string[];
  readonly guards: Answers;
  readonly actions: readonly string[];
  /** The keys of the context that have new values. */
  readonly changed: readonly string[];
}

export const START = 'xstate.init';

type Sent = Extract<InspectionEvent, { type: '@xstate.event' }>;
type Step = Extract<InspectionEvent, { type: '@xstate.microstep' }>;
type Actor = Sent['actorRef'];

const machineSnapshot = (snapshot: unknown): AnyMachineSnapshot | undefined =>
  isMachineSnapshot(snapshot) ? snapshot : undefined;

function hopOf(
  { event, actorRef, sourceRef }: Sent,
  steps: Step[],
  before?: AnyMachineSnapshot,
): Omit<Hop, 'address'> | undefined {
  const snapshots = steps.map(({ snapshot }) => machineSnapshot(snapshot));
  const after = snapshots.at(-1) ?? machineSnapshot(actorRef.getSnapshot());
  if (!after) return;
  const taken = steps.flatMap(({ _transitions }) => _transitions);
  const [was, is] = [leavesOf(before?.value), leavesOf(after.value)];
  // Of several regions, name those that moved, or else the first that took the event.
  const moved = (these: string[], those: string[]): string =>
    these.filter((leaf) => !those.includes(leaf)).join(', ') ||
    (these.find((leaf) => leaf.startsWith(taken[0]?.source.path[0] ?? '')) ?? '');
  const answers = steps.map((step, at) =>
    answersIn(step.event.type, step._transitions, snapshots[at - 1] ?? before),
  );
  const differs = (key: string): boolean =>
    JSON.stringify(before?.context[key]) !== JSON.stringify(after.context[key]);
  return {
    machine: after.machine.id,
    sender: machineSnapshot(sourceRef?.getSnapshot())?.machine.id,
    type: event.type,
    from: moved(was, is),
    to: moved(is, was),
    path: taken.map(transitionId),
    guards: Object.assign({}, ...answers),
    actions: taken.flatMap(({ actions }) => actions.map(nameOf)),
    changed: before ? Object.keys(after.context ?? {}).filter(differs) : [],
  };
}

/** `known` has each actor's snapshot from before these events. */
export function hopsIn(
  heard: readonly InspectionEvent[],
  known: ReadonlyMap<unknown, AnyMachineSnapshot>,
  addressOf: (actor: Actor) => string,
): Hop[] {
  const sends = heard.filter((one) => one.type === '@xstate.event');
  const stepsOf = new Map(sends.map((sent): [Sent, Step[]] => [sent, []]));
  const inHand = new Map<Actor, Sent>();
  for (const step of heard.filter((one) => one.type === '@xstate.microstep')) {
    const { actorRef, event } = step;
    const own = sends.filter((sent) => sent.actorRef === actorRef);
    // A raised event belongs to the hop in hand, and a machine's first steps to its start.
    const sent = own.find((one) => one.event === event) ?? inHand.get(actorRef) ?? own[0];
    if (!sent || event.type === 'xstate.stop') continue;
    inHand.set(actorRef, sent);
    stepsOf.get(sent)?.push(step);
  }
  const latest = new Map(known);
  return [...stepsOf].flatMap(([sent, steps]) => {
    const hop = hopOf(sent, steps, latest.get(sent.actorRef));
    const after = machineSnapshot(steps.at(-1)?.snapshot);
    if (after) latest.set(sent.actorRef, after);
    return hop ? { ...hop, address: addressOf(sent.actorRef) } : [];
  });
}
