import type { AnyStateMachine } from 'xstate';
import {
  everyTransition,
  graphOf,
  isWithin,
  stateName,
  type Graph,
  type State,
} from '../drawing/graph';
import { leavesOf, type Running } from '../running/actors';
import type { Hop } from '../running/hops';
import type { ChartMarks } from '../running/marks';
import type { Source } from './source.server';

export interface Part {
  readonly name: string;
  readonly meaning: string;
  /** Its file and line. */
  readonly place: string;
  readonly html: string;
}

function codeOf(id: string, { lines, parts }: Source): string {
  const { file = '', from = 0, to = -1 } = parts[id] ?? {};
  const own = lines[file]?.slice(from, to + 1).filter((line) => line.trim()) ?? [];
  return own.map((line) => line.slice(own[0]?.search(/\S/))).join('\n');
}

/** A state, arrow, guard or action: what it means, and its code, with that of what it runs. */
export function partOf(id: string, graph: Graph, source: Source): Part {
  const state = graph.states.find((one) => one.id === id);
  const arrow = everyTransition(graph).find((one) => one.id === id);
  const { file, from = 0, meaning } = source.parts[id] ?? {};
  const own = arrow?.actions ?? [...(state?.entry ?? []), ...(state?.exit ?? [])];
  const actions = own.map((name) => `action ${name}`);
  const named = [...(arrow?.guard ? [`guard ${arrow.guard}`] : []), ...actions];
  return {
    name: arrow
      ? `${arrow.trigger}${arrow.target === arrow.source ? '' : ` → ${stateName(graph, arrow.target)}`}`
      : (state?.name ?? id.replace('provided', 'action')),
    meaning:
      (state ?? arrow)?.description ||
      meaning ||
      named.map((one) => source.parts[one]?.meaning).join(' ') ||
      (graph.states.find((one) => one.id === arrow?.target)?.description ?? ''),
    place: `${file}:${from + 1}`,
    html: [id, ...named]
      .map((one) => codeOf(one, source))
      .filter(Boolean)
      .join('\n\n'),
  };
}

/** The innermost active state that does something. One that only waits has no code to show. */
export function activePart(graph: Graph, leaf = ''): string {
  const acts = ({ id, entry, invokes }: State): boolean =>
    entry.length + invokes.length > 0 || everyTransition(graph).some(({ source }) => source === id);
  return (
    graph.states.findLast((state) => state.parent && isWithin(leaf, state.id) && acts(state))?.id ??
    leaf
  );
}

/** The active state to speak of. Of a parallel machine's, the last that an arrow has just led to. */
export function litState({ transitions }: Graph, { leaves, path }: ChartMarks): string {
  const reached = transitions.filter(({ id }) => path.includes(id)).map(({ target }) => target);
  return leaves.findLast((leaf) => reached.includes(leaf)) ?? leaves[0] ?? '';
}

/** A part, and the id of the machine that it is in. */
export interface Chosen {
  readonly machine: string;
  readonly id: string;
}

/** The code that sent a hop's event. For the visitor's or a timer's, the code that took it. */
export function partBehind(
  { machine, sender, path, from, to }: Hop,
  actors: readonly Running[],
  senderSource?: Source,
): Chosen {
  if (sender?.action) {
    const provided = senderSource?.parts[`provided ${sender.action}`];
    return { machine: sender.machine, id: `${provided ? 'provided' : 'action'} ${sender.action}` };
  }
  const parent = actors.find(({ address }) => address === sender?.address)?.snapshot;
  if (!parent) return { machine, id: path[0] ?? `${machine}.${from[0] ?? to[0]}` };
  // A child is started by the state that invokes it.
  const root: AnyStateMachine = parent.machine;
  const leaves = leavesOf(parent.value).map((leaf) => `${root.id}.${leaf}`);
  const invoker = graphOf(root).states.findLast(
    ({ id, invokes }) => invokes.length > 0 && leaves.some((leaf) => isWithin(leaf, id)),
  );
  return { machine: root.id, id: invoker?.id ?? root.id };
}
