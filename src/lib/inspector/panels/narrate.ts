// The log's words.
import { START, type Hop } from '../running/hops';
import type { Entry } from '../running/log';

const timerIn = (type: string): string | undefined => /^xstate\.after\.([^.]+)/.exec(type)?.[1];

/** As the chart writes it. */
export function eventName({ type }: Hop): string {
  if (type === START) return 'start';
  return timerIn(type) ? `after ${timerIn(type)}` : type;
}

export const isRefused = ({ type, path }: Hop): boolean => type !== START && path.length === 0;

function sentence(hop: Hop): string {
  const { machine, sender, type, from, to, guards, actions } = hop;
  if (type === START) return sender ? `${sender} started ${machine}.` : `Started in ${to}.`;
  if (isRefused(hop)) {
    const names = Object.keys(guards).join('] and [');
    return names ? `${type} was refused by [${names}].` : `${type} has no arrow in ${from}.`;
  }
  const timer = timerIn(type) && `The ${timerIn(type)} timer ended`;
  const cause = timer ?? (sender ? `${sender} sent ${type}` : `${type} arrived`);
  const effects = [
    actions.length > 0 && `ran ${actions.join(', ')}`,
    from !== to && `went to ${to}`,
  ];
  return `${cause}, and ${machine} ${effects.filter(Boolean).join(' and ') || 'took it'}.`;
}

/** What happened at an entry, in sentences. */
export function narrate({ hops, from }: Entry): string {
  if (from) return `The entries after this one follow from entry ${from}. Nothing was erased.`;
  return hops.map(sentence).join(' ');
}
