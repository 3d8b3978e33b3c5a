// An entry of the log, as rows of a sequence diagram.
import { depthOf } from './actors';
import { isRefused, START, type Hop } from './hops';
import type { Entry } from './log';

/** The lane of the visitor and the timers. Each machine's lane is its depth. */
export const VISITOR = -1;

export interface Row {
  /** How many machines' lanes pass through it. */
  readonly lanes: number;
  /** Without a hop, the lanes from `to` on end here. */
  readonly hop?: Hop;
  readonly from: number;
  readonly to: number;
}

export function rowsOf({ hops, running: { before, still } }: Entry): Row[] {
  let lanes = before;
  const ending = (): Row[] => {
    const rows = lanes === before && still < before ? [{ lanes, from: still, to: still }] : [];
    lanes = Math.min(lanes, still);
    return rows;
  };
  const firstStart = hops.find(({ type }) => type === START);
  const rows = hops.flatMap((hop): Row[] => {
    const ended = hop === firstStart ? ending() : [];
    const [from, to] = [hop.sender ? depthOf(hop.sender.address) : VISITOR, depthOf(hop.address)];
    lanes = Math.max(lanes, to + 1);
    return [...ended, { lanes, hop, from, to }];
  });
  return firstStart ? rows : [...rows, ...ending()];
}

export const timerIn = ({ type }: Hop): string | undefined =>
  /^xstate\.after\.([^.]+)/.exec(type)?.[1];

/** As the chart writes it. */
export function eventName(hop: Hop): string {
  if (hop.type === START) return `start ${hop.machine}`;
  return timerIn(hop) ? `after ${timerIn(hop)}` : hop.type;
}

/** An arrow and its mark, for a screen reader. */
export function spoken(hop: Hop): string {
  const sender = hop.sender?.machine ?? (timerIn(hop) ? 'A timer' : 'You');
  const outcome = isRefused(hop)
    ? ', refused'
    : hop.to.length > 0
      ? `, now ${hop.to.join(', ')}`
      : '';
  return `${sender} to ${hop.machine}: ${eventName(hop)}${outcome}`;
}

export function whyRefused({ type, from, guards }: Hop): string {
  return Object.keys(guards).length > 0
    ? `A guard refused ${type}.`
    : `Nothing takes ${type} in ${from.join(', ')}.`;
}
