// Turns what was heard into hops: one for each event that a machine handles.
import { isMachineSnapshot, type AnyMachineSnapshot } from 'xstate';
import { transitionId } from '../drawing/graph';
import { leavesOf } from './actors';
import type { Answers } from './guards';
import { RAN, type Heard } from './listen';

export interface Party {
  readonly address: string;
  /** The id of its machine. */
  readonly machine: string;
}

export interface Hop extends Party {
  /** Missing for the visitor and for a timer. `action` sent the event, unless this is a start. */
  readonly sender?: Party & { readonly action?: string };
  /** `xstate.init` starts a machine. */
  readonly type: string;
  /** The innermost states that were active before, and those that are new. */
  readonly from: readonly string[];
  readonly to: readonly string[];
  /** Ids of the transitions that it took; none if the event was refused. */
  readonly path: readonly string[];
  readonly guards: Answers;
  /** In the order that they ran, with those for leaving and entering states. */
  readonly actions: readonly string[];
  /** The keys of the context that have new values. */
  readonly changed: readonly string[];
}

export const START = 'xstate.init';

export const isRefused = ({ type, path }: Hop): boolean => type !== START && path.length === 0;

type Known = ReadonlyMap<unknown, Party & { before?: AnyMachineSnapshot }>;
type Work = Pick<Hop, 'path' | 'guards' | 'actions'> & { sent: Map<unknown, string | undefined> };

interface Handling {
  actor: unknown;
  event: unknown;
  party: Party;
  before?: AnyMachineSnapshot;
  after: AnyMachineSnapshot;
  work: Work;
}

/** What a machine did for one event, from what was heard of it meanwhile. */
function workIn(heard: readonly Heard[]): Work {
  const [path, actions]: [string[], string[]] = [[], []];
  const guards: Record<string, boolean> = {};
  const sent: Work['sent'] = new Map();
  for (const one of heard) {
    if (one.type === 'guard') guards[one.name] = one.held;
    else if (one.type === '@xstate.microstep') path.push(...one._transitions.map(transitionId));
    else if (one.type !== '@xstate.action') continue;
    else if (one.action.type === RAN) actions.push(String(one.action.params));
    else if (one.action.type === 'xstate.sendTo')
      sent.set(Object(one.action.params).event, actions.at(-1));
  }
  return { path, guards, actions, sent };
}

/** Each snapshot ends the work for one event. A machine's work began after its snapshot before. */
function handlings(heard: readonly Heard[], known: Known): Handling[] {
  const snapshots = heard.flatMap((one, at) =>
    one.type === '@xstate.snapshot' && one.event.type !== 'xstate.stop' ? { ...one, at } : [],
  );
  const machineOf = (one: Heard): string | undefined =>
    one.type === 'guard' ? one.machine : known.get(one.actorRef)?.machine;
  return snapshots.flatMap(({ actorRef: actor, event, snapshot: after, at }) => {
    const party = known.get(actor);
    if (!party || !isMachineSnapshot(after)) return [];
    const last = snapshots.findLast((one) => one.at < at && machineOf(one) === party.machine);
    const own = heard.slice(last?.at ?? 0, at).filter((one) => machineOf(one) === party.machine);
    const before = last?.actorRef === actor ? last.snapshot : party.before;
    const { address, machine } = party;
    return {
      actor,
      event,
      party: { address, machine },
      before: isMachineSnapshot(before) ? before : undefined,
      after,
      work: workIn(own),
    };
  });
}

/** In the order of sending. `known` has each machine's actor, with its snapshot if it was running before. */
export function hopsIn(heard: readonly Heard[], known: Known): Hop[] {
  const all = handlings(heard, known);
  return heard.flatMap((sent) => {
    if (sent.type !== '@xstate.event') return [];
    const own = all.find(({ actor, event }) => actor === sent.actorRef && event === sent.event);
    if (!own) return [];
    const { party, before, after, work } = own;
    const bySender = all.filter(({ actor }) => actor === sent.sourceRef);
    const action = bySender.map(({ work }) => work.sent.get(sent.event)).find(Boolean);
    const from = leavesOf(before?.value);
    const differs = (key: string): boolean =>
      JSON.stringify(before?.context[key]) !== JSON.stringify(after.context[key]);
    return {
      ...party,
      sender: bySender[0] && { ...bySender[0].party, action },
      type: sent.event.type,
      from,
      to: leavesOf(after.value).filter((leaf) => !from.includes(leaf)),
      path: work.path,
      guards: work.guards,
      actions: work.actions,
      changed: before ? Object.keys(after.context).filter(differs) : [],
    };
  });
}
