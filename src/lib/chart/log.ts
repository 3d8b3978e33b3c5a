import type { GameEvent } from '$lib/game/machine';
import { accepted, entryAfter, type Entry } from './replay';

/** Far more than the longest game, which takes about 60. */
export const LOG_LENGTH = 300;

export interface Log {
  readonly log: readonly Entry[];
  /** The entry on show. Those after it can be stepped through again. */
  readonly at: number;
}

export function entryIn({ log, at }: Log): Entry {
  const entry = log[at];
  if (!entry) throw new RangeError(`The log has no entry ${at}.`);
  return entry;
}

/** Only an accepted event that differs from the next accepted one cuts off what follows. */
export function withEvent({ log, at }: Log, event: GameEvent): Log {
  const entry = entryAfter(entryIn({ log, at }), event);
  const next = accepted(entry)
    ? log.findIndex((one, index) => index > at && accepted(one))
    : at + 1;
  if (JSON.stringify(log[next]?.event) === JSON.stringify(event)) return { log, at: next };
  const ahead = accepted(entry) ? [] : log.slice(at + 1);
  const behind = log.slice(0, at + 1).slice(1 - LOG_LENGTH);
  return { log: [...behind, entry, ...ahead], at: behind.length };
}

/** The heading that an entry stands under. The entry that completes a move belongs to that move. */
export function groupOf(entry: Entry, before?: Entry): string {
  if (!before) return '';
  if (entry.event?.type === 'RESTART') return 'New game';
  const { context, value } = entry.event?.type === 'JUMP' ? entry : before;
  return value === 'gameOver' ? 'After the game' : `Move ${context.moves.length + 1}`;
}
