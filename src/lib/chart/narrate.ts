import { moverIn, positionIn } from '$lib/game/setup';
import { latestMove } from '$lib/game/wording';
import { moveWords, plural, whyIllegal } from '$lib/explain/words';
import { accepted, arrowsFrom, timerIn, type Entry, type Moment } from './replay';

/** "selecting.ready". */
export function stateOf({ value }: Entry): string {
  return typeof value === 'string' ? value : Object.entries(value).flat().join('.');
}

function refusal(name: string, entry: Entry): string {
  const { event, context } = entry;
  const arrow = arrowsFrom(entry).find(({ eventType }) => eventType === event?.type);
  if (!arrow || event?.type !== 'SELECT') return `${name} has no arrow in ${stateOf(entry)}.`;
  const why =
    moverIn(context) === 'person'
      ? whyIllegal(positionIn(context), event.move)
      : 'the computer moves first';
  return `${name} refused by [${arrow.guard}]: ${why}.`;
}

function cause(name: string, entry: Entry, before: Moment): string {
  const timer = timerIn(before);
  if (!timer) return `${name} was accepted.`;
  if (timer.event.type !== entry.event?.type) return `${name} cancelled the ${timer.name} timer.`;
  const { selection, moves } = entry.context;
  const ended = `The ${timer.name} timer ended.`;
  if (moves.length > before.context.moves.length) return `${ended} ${latestMove(entry.context)}`;
  return selection && !before.context.selection
    ? `${ended} Computer chose ${moveWords(selection)}.`
    : ended;
}

/** One line of the event log. */
export function narrate(entry: Entry): string {
  const { event, before } = entry;
  if (!event || !before) return `Started in ${stateOf(entry)}.`;
  let name: string = event.type;
  if (event.type === 'SELECT') name += ` (${moveWords(event.move)})`;
  if (event.type === 'JUMP') name += ` (to ${plural(event.to.moves.length, 'move')})`;
  if (!accepted(entry)) return refusal(name, entry);
  return `${cause(name, entry, before)}${entry.guards.map((guard) => ` ${guard}`).join('')} Now in ${stateOf(entry)}.`;
}
