// The log only grows. Nothing in it is compared or replaced.
import { START } from './hops';
import { momentAfter, snapshotAt, type Moment } from './record';
import type { Script, Sending, Subject } from '../subject';

/** Past this, the oldest entries go. */
export const LOG_LENGTH = 300;

export interface Entry extends Moment {
  /** Counts from 1, and stays as it is when older entries go. */
  readonly number: number;
  /** This entry is no event. It goes back to the entry with that number. */
  readonly from?: number;
}

export interface Log {
  readonly log: readonly Entry[];
  /** The number of the entry on show. */
  readonly at: number;
}

const entryAt = ({ log }: Log, number: number): Entry | undefined =>
  log[number - (log[0]?.number ?? 0)];

export function entryIn(from: Log): Entry {
  const entry = entryAt(from, from.at);
  if (!entry) throw new RangeError(`The log has no entry ${from.at}.`);
  return entry;
}

export const newest = (from: Log): Entry => from.log.at(-1) ?? entryIn(from);

export function appended({ log }: Pick<Log, 'log'>, moment: Moment, from?: number): Log {
  const number = (log.at(-1)?.number ?? 0) + 1;
  return { log: [...log.slice(1 - LOG_LENGTH), { ...moment, number, from }], at: number };
}

/** Sends an event at the entry on show. */
export function withEvent(subject: Subject, from: Log, event: Sending): Log {
  const entry = entryIn(from);
  const atEnd = entry === newest(from);
  const back = { ...entry, hops: [], note: undefined, running: { before: 0, still: 0 } };
  const log = atEnd ? from : appended(from, back, entry.number);
  return appended(log, momentAfter(subject, entry, event));
}

export function played(subject: Subject, from: Log, script: Script): Log {
  let log: Log = { log: from.log, at: from.at };
  for (const event of script(() => snapshotAt(subject, entryIn(log))))
    log = withEvent(subject, log, event);
  return log;
}

const isStart = ({ hops: [first] }: Entry): boolean => first?.type === START;

/** The entry that came directly from the one on show. */
export function entryAfter(from: Log): Entry | undefined {
  const next = entryAt(from, from.at + 1);
  return next && next.from === undefined && !isStart(next) ? next : undefined;
}

/** The entry that the one on show came from, if the log still holds it. */
export function entryBefore(from: Log): Entry | undefined {
  const entry = entryIn(from);
  if (isStart(entry)) return;
  // An entry that goes back shows the same as the one that it names.
  if (entry.from) return entryAt(from, entry.from) && entryBefore({ ...from, at: entry.from });
  return entryAt(from, from.at - 1);
}
