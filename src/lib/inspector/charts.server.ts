// What the inspector needs of a machine that can only be worked out at build time.
import type { AnyStateMachine } from 'xstate';
import type { Drawing } from './drawing/drawing';
import { graphOf, topLevelOf } from './drawing/graph';
import { BRIEF, outline } from './drawing/labels';
import { layOut } from './drawing/layout.server';
import { sourceOf, type Source, type SourceFile } from './source/source.server';

export interface Drawn {
  readonly whole: Drawing;
  readonly top: Drawing;
  readonly source: Source;
}

/** ELK cannot be told what size to aim for. So a top level is laid out in each of these ways. */
const WAYS = [
  ['DOWN', 'NETWORK_SIMPLEX', 'TAIL_LAYER', '3'],
  ['RIGHT', 'BRANDES_KOEPF', 'HEAD_LAYER', '1'],
  ['DOWN', 'SIMPLE', 'HEAD_LAYER', '1'],
] as const;

/** How much larger a drawing is than the largest that can be read on a phone. */
const excess = ({ width, height }: Drawing): number => Math.max(width / 435, height / 310);

export async function draw(machine: AnyStateMachine, files: readonly SourceFile[]): Promise<Drawn> {
  const graph = graphOf(machine);
  const tops = await Promise.all(
    WAYS.map(([direction, placement, labels, seed]) =>
      layOut(topLevelOf(graph), {
        ...outline(graph),
        options: {
          'elk.direction': direction,
          'elk.layered.nodePlacement.strategy': placement,
          'elk.layered.edgeLabels.centerLabelPlacementStrategy': labels,
          'elk.randomSeed': seed,
        },
      }),
    ),
  );
  return {
    whole: await layOut(graph, BRIEF),
    top: tops.reduce((best, next) => (excess(next) < excess(best) ? next : best)),
    source: sourceOf(files, graph),
  };
}
