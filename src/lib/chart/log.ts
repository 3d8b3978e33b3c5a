import type { GameEvent } from '$lib/game/machine';
import { accepted, entryAfter, type Entry } from './replay';

/** Far more than the longest game, which takes about 60. */
export const LOG_LENGTH = 300;

export interface Log {
  readonly log: readonly Entry[];
  /** The entry on show. Those after it can be stepped through again. */
  readonly at: number;
  /** So many entries, up to the one on show, were only tried since a rewind. They cut nothing. */
  readonly tried: number;
}

export function entryIn({ log, at }: Pick<Log, 'log' | 'at'>): Entry {
  const entry = log[at];
  if (!entry) throw new RangeError(`The log has no entry ${at}.`);
  return entry;
}

/** The place of the next entry that changed the game, if the log is rewound; else -1. */
export function nextChange({ log, at }: Log): number {
  return log.findIndex((entry, index) => index > at && accepted(entry));
}

/** Shows an entry. Unless it is one of those that were only tried, they go. */
export function seek({ log, at, tried }: Log, to: number): Log {
  const first = at - tried + 1;
  const kept = to >= first && to <= at ? to - first + 1 : 0;
  return {
    log: log.toSpliced(first + kept, tried - kept),
    at: to > at ? to - tried : to,
    tried: kept,
  };
}

export const atEnd = (from: Log): Log => seek(from, from.log.length - 1);

function inserted({ log, at }: Log, entry: Entry, tried: number): Log {
  const behind = log.slice(0, at + 1).slice(1 - LOG_LENGTH);
  return { log: [...behind, entry, ...log.slice(at + 1)], at: behind.length, tried };
}

/** Events that make no move. */
const TRIES = ['SELECT', 'CLEAR', 'HOLD', 'RESUME'];
const isTry = ({ event }: Entry): boolean => TRIES.includes(event?.type ?? '');
const stateIn = (entry?: Entry): string => JSON.stringify([entry?.value, entry?.context]);

/** After a rewind, only a move that differs from the logged one cuts off what follows. */
export function withEvent(from: Log, event: GameEvent): Log {
  const { log, at, tried } = from;
  const entry = entryAfter(entryIn(from), event);
  if (!accepted(entry)) return inserted(from, entry, tried && tried + 1);
  // A new game does not depend on what came before it, so it can follow the whole log.
  if (nextChange(from) < 0 || event.type === 'RESTART' || event.type === 'JUMP') {
    const end = atEnd(from);
    return inserted(end, entryAfter(entryIn(end), event), 0);
  }
  if (isTry(entry)) return inserted(from, entry, tried + 1);
  const next = log.findIndex((one, index) => index > at && accepted(one) && !isTry(one));
  if (stateIn(log[next]) === stateIn(entry)) return seek(from, next);
  return inserted({ ...from, log: log.slice(0, at + 1) }, entry, 0);
}

/** The heading that an entry stands under. The entry that completes a move belongs to that move. */
export function groupOf(entry: Entry): string {
  if (!entry.before) return '';
  if (entry.event?.type === 'RESTART') return 'New game';
  const { context, value } = entry.event?.type === 'JUMP' ? entry : entry.before;
  return value === 'gameOver' ? 'After the game' : `Move ${context.moves.length + 1}`;
}
