// ELK cannot be told what size to aim for. So a chart is laid out in several ways, and the one that
// can be shown largest is kept. Parallel regions are laid out apart, and then put side by side.
import { scaleIn, type Drawing, type Point, type Size } from './drawing';
import { regionOf, type Graph } from './graph';
import { lettered, narrow, sizeOf, type Look } from './labels';
import { layOut } from './layout.server';

const WAYS = [
  ['wide', 'DOWN', 'NETWORK_SIMPLEX', 'TAIL_LAYER', '1'],
  ['wide', 'DOWN', 'SIMPLE', 'HEAD_LAYER', '1'],
  ['narrow', 'DOWN', 'NETWORK_SIMPLEX', 'TAIL_LAYER', '1'],
  ['narrow', 'DOWN', 'NETWORK_SIMPLEX', 'TAIL_LAYER', '2'],
  ['narrow', 'DOWN', 'SIMPLE', 'HEAD_LAYER', '3'],
  ['narrow', 'RIGHT', 'NETWORK_SIMPLEX', 'TAIL_LAYER', '2'],
] as const;

export const everyWay = (look: Look): Look[] =>
  WAYS.map(([labels, direction, placement, layer, seed]) => ({
    ...(labels === 'narrow' ? narrow(look) : look),
    options: {
      'elk.direction': direction,
      'elk.layered.nodePlacement.strategy': placement,
      'elk.layered.edgeLabels.centerLabelPlacementStrategy': layer,
      'elk.randomSeed': seed,
    },
  }));

const best = <One extends Size>(pane: Size, all: One[]): One =>
  all.reduce((best, next) => (scaleIn(pane, next) > scaleIn(pane, best) ? next : best));

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Regions in lines, like words on a page. */
interface Page extends Size {
  lines: Drawing[][];
}

const heightOf = (line: Drawing[]): number => Math.max(...line.map(({ height }) => height));

function pageOf(lines: Drawing[][]): Page {
  const widths = lines.map((line) => sum(line.map(({ width }) => width)));
  return { lines, width: Math.max(...widths), height: sum(lines.map(heightOf)) };
}

/** Every choice of a drawing for each region, with every choice of where the lines break. */
function* pages([choices, ...rest]: Drawing[][], lines: Drawing[][] = []): Generator<Page> {
  if (!choices) return yield pageOf(lines);
  for (const drawing of choices) {
    yield* pages(rest, [...lines, [drawing]]);
    const last = lines.at(-1);
    if (last) yield* pages(rest, lines.with(-1, [...last, drawing]));
  }
}

/** A region, moved to its cell. Its frame grows to fill that; no arrow touches the sides that move. */
function inCell(drawing: Drawing, cell: Point & Size): Drawing {
  const moved = <One extends Point>(one: One): One => ({
    ...one,
    x: one.x + cell.x,
    y: one.y + cell.y,
  });
  const lettering = <One extends Drawing['labels'][number]>(one: One): One => ({
    ...one,
    box: moved(one.box),
    words: one.words.map(moved),
  });
  const grown = (box: Point & Size): Point & Size => ({
    ...box,
    width: box.width + cell.width - drawing.width,
    height: box.height + cell.height - drawing.height,
  });
  return {
    ...drawing,
    states: drawing.states.map((one, at) => lettering(at ? one : { ...one, box: grown(one.box) })),
    labels: drawing.labels.map(lettering),
    arrows: drawing.arrows.map(({ ids, points }) => ({ ids, points: points.map(moved) })),
    starts: drawing.starts.map((points) => points.map(moved)),
  };
}

const MARGIN = 6;

/** The graph, in whichever of these looks can be shown largest in the pane. */
export async function fitted(graph: Graph, looks: Look[], pane: Size): Promise<Drawing> {
  const drawings = (part: Graph): Promise<Drawing[]> =>
    Promise.all(looks.map((look) => layOut(part, look)));
  const [[root], [look]] = [graph.states, looks];
  const regions = graph.states.filter(({ region }) => region);
  if (!root || !look || regions.length === 0) return best(pane, await drawings(graph));

  const top = sizeOf(look.state(root), look.statePadding).height;
  const choices = await Promise.all(regions.map(({ id }) => drawings(regionOf(graph, id))));
  const room = { width: pane.width - 2 * MARGIN, height: pane.height - top - MARGIN };
  const { lines, ...page } = best(room, [...pages(choices)]);
  const cells = lines.flatMap((line, row) =>
    line.map((drawing, column) => {
      const x = sum(line.slice(0, column).map(({ width }) => width));
      return inCell(drawing, {
        x: MARGIN + x,
        y: top + sum(lines.slice(0, row).map(heightOf)),
        width: column === line.length - 1 ? page.width - x : drawing.width,
        height: heightOf(line),
      });
    }),
  );
  const [width, height] = [page.width + 2 * MARGIN, page.height + top + MARGIN];
  const box = { x: 2, y: 2, width: width - 4, height: height - 4 };
  const frame = { id: root.id, box, compound: true, words: lettered(look.state(root), box, true) };
  return {
    width,
    height,
    states: [frame, ...cells.flatMap(({ states }) => states)],
    arrows: cells.flatMap(({ arrows }) => arrows),
    labels: cells.flatMap(({ labels }) => labels),
    starts: cells.flatMap(({ starts }) => starts),
  };
}
