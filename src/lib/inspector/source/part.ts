import { everyTransition, route, stateName, type Graph } from '../drawing/graph';
import { fullLabel } from '../drawing/labels';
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
  const own = lines[file]?.slice(from, to + 1) ?? [];
  return own.map((line) => line.slice(own[0]?.search(/\S/))).join('\n');
}

/** A state, arrow, guard or action: what it means, and its code, with that of what it runs. */
export function partOf(id: string, graph: Graph, source: Source): Part {
  const state = graph.states.find((one) => one.id === id);
  const arrow = everyTransition(graph).find((one) => one.id === id);
  const { file, from = 0, meaning } = source.parts[id] ?? {};
  const actions = (arrow?.actions ?? state?.entry ?? []).map((name) => `action ${name}`);
  const named = [...(arrow?.guard ? [`guard ${arrow.guard}`] : []), ...actions];
  const label =
    arrow &&
    fullLabel(arrow)
      .map(({ text }) => text)
      .join(' ');
  const where =
    arrow &&
    (arrow.source === arrow.target ? `in ${stateName(graph, arrow.source)}` : route(graph, arrow));
  return {
    name: arrow ? `${label}, ${where}` : (state?.name ?? id),
    meaning:
      (state ?? arrow)?.description ||
      meaning ||
      named.map((one) => source.parts[one]?.meaning).join(' '),
    place: `${file}:${from + 1}`,
    html: [id, ...named]
      .map((one) => codeOf(one, source))
      .filter(Boolean)
      .join('\n\n'),
  };
}
