// Runs the real machine for one event. A running actor cannot be rewound or have a timer stepped,
// so each event goes to a short-lived one that is restored from the entry before.
import { createActor, type AnyEventObject, type AnyMachineSnapshot, type Snapshot } from 'xstate';
import { actorsUnder, timerAmong, type Running, type Timer } from './actors';
import type { Answers } from './guards';
import { hopsIn, START, type Hop } from './hops';
import { audible, listen } from './listen';
import type { Sending, Subject } from '../subject';

/** The machine and its children, just after one event. */
export interface Moment {
  readonly persisted: Snapshot<unknown>;
  /** What the event set off, in order. */
  readonly hops: readonly Hop[];
  /** How many machines ran before the event, and how many of those still do. */
  readonly running: { readonly before: number; readonly still: number };
  readonly note?: string;
  readonly timer?: Timer;
  /** By each actor's address: the transitions that it last took, and its guards' last answers. */
  readonly last: Readonly<Record<string, { path: readonly string[]; guards: Answers }>>;
}

/** The inspector keeps time itself, so the machine's own timers never fire. */
const clock = { setTimeout: () => 0, clearTimeout: () => {} };

/** A moment's root, and every actor from it down. They are not started, so they can only be read. */
export function actorsAt(
  { machine }: Subject,
  { persisted }: Moment,
): { root: AnyMachineSnapshot; actors: Running[] } {
  const actor = createActor(machine, { snapshot: persisted });
  return { root: actor.getSnapshot(), actors: actorsUnder(actor) };
}

export const snapshotAt = (subject: Subject, moment: Moment): AnyMachineSnapshot =>
  actorsAt(subject, moment).root;

function lastAfter(before: Moment['last'], hops: readonly Hop[]): Moment['last'] {
  const last = { ...before };
  for (const { address, type, guards } of hops) {
    const old = type === START ? undefined : last[address];
    const path = hops.flatMap((hop) => (hop.address === address ? hop.path : []));
    last[address] = {
      path: path.length > 0 ? path : (old?.path ?? []),
      guards: { ...old?.guards, ...guards },
    };
  }
  return last;
}

function record(subject: Subject, from?: Moment, event?: AnyEventObject, to = '/'): Moment {
  const { heard, inspect } = listen();
  const [machine, input] = [audible(subject.machine), subject.input];
  const root = createActor(machine, { input, snapshot: from?.persisted, clock, inspect }).start();
  const before = from ? actorsUnder(root) : [];
  // Restoring is no news.
  if (from) heard.length = 0;
  if (event) before.find(({ address }) => address === to)?.actor.send(event);
  const after = actorsUnder(root);
  const known = [...after, ...before].map(({ actor, address, snapshot }, at) => {
    const party = { address, machine: snapshot.machine.id };
    return [actor, at < after.length ? party : { ...party, before: snapshot }] as const;
  });
  const hops = hopsIn(heard, new Map(known));
  const timer = timerAmong(after);
  // While its actor stays still, a timer is the same one, and keeps its time.
  const untouched = hops.every(
    (hop) => hop.address !== timer?.address || (hop.path.length === 0 && hop.type !== START),
  );
  const moment = {
    persisted: root.getPersistedSnapshot(),
    hops,
    running: {
      before: before.length,
      still: before.filter((one) => after.some(({ actor }) => actor === one.actor)).length,
    },
    note: event && subject.note?.(event, root.getSnapshot()),
    timer: untouched && timer?.type === from?.timer?.type ? from?.timer : timer,
    last: lastAfter(from?.last ?? {}, hops),
  };
  root.stop();
  return moment;
}

export const firstMoment = (subject: Subject): Moment => record(subject);

export function momentAfter(subject: Subject, from: Moment, sending: Sending): Moment {
  if (Array.isArray(sending)) return record(subject, from, sending[1], sending[0]);
  if (sending !== 'timer') return record(subject, from, sending);
  if (!from.timer) throw new RangeError('No timer is running.');
  return record(subject, from, { type: from.timer.type }, from.timer.address);
}
