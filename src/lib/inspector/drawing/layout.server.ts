import type { Box, Drawing, Point, Size } from './drawing';
import { lettered, sizeOf, stackOf, type Look, type Stack } from './labels';
import type { Graph, State, Transition } from './graph';
import ELK, { type ElkExtendedEdge, type ElkNode, type ElkShape } from 'elkjs/lib/elk.bundled.js';

// ELK reads spacing from each enclosing node, so every one gets these.
const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  // These two give the narrowest picture, which is what a phone needs.
  'elk.layered.edgeLabels.centerLabelPlacementStrategy': 'HEAD_LAYER',
  'elk.randomSeed': '2',
};

function optionsFor({ options, gap }: Look): Record<string, string> {
  return {
    ...OPTIONS,
    ...options,
    'elk.spacing.nodeNode': `${gap + 4}`,
    'elk.spacing.edgeNode': `${gap + 2}`,
    'elk.spacing.edgeEdge': `${gap}`,
    'elk.layered.spacing.nodeNodeBetweenLayers': `${gap}`,
    'elk.layered.spacing.edgeNodeBetweenLayers': `${gap}`,
    'elk.layered.spacing.edgeEdgeBetweenLayers': `${gap}`,
  };
}

/** In pixels, between a state's border and the labels inside it. */
const INSET = 4;

const startOf = (state: State): string => `${state.id}:start`;

/** What is written in a state: its heading, and under that its transitions with no arrow. */
function contentOf(state: State, look: Look): Size & { heading: Size; stack: Stack } {
  const heading = sizeOf(look.state(state), look.statePadding);
  const stack = stackOf(
    look.inside ? state.internal : [],
    look.inside ?? look.arrow,
    look.labelPadding,
  );
  return {
    heading,
    stack,
    width: Math.max(heading.width, stack.width + 2 * INSET),
    height: heading.height + (stack.height && stack.height + INSET),
  };
}

function toElk(graph: Graph, state: State, look: Look): ElkNode {
  const inside = graph.states.filter(({ parent }) => parent === state.id);
  const { width, height, heading } = contentOf(state, look);
  if (inside.length === 0) {
    const deadEnd = !state.initial && graph.transitions.every(({ source }) => source !== state.id);
    const layoutOptions = { 'elk.layered.layering.layerConstraint': deadEnd ? 'LAST' : 'NONE' };
    return { id: state.id, width, height, layoutOptions };
  }
  const options = optionsFor(look);
  const down = options['elk.direction'] === 'DOWN';
  const margin = look.gap + 2;
  const hasArrows = graph.transitions.some(({ source }) => source === state.id);
  // ELK routes arrows over a heading; room on the left keeps those that run down clear of it.
  const clear = hasArrows && (height > heading.height || look.state(state).length > 1);
  const left = !down || (state === graph.states[0] && !clear) ? margin : clear ? width : 44;
  return {
    id: state.id,
    layoutOptions: {
      ...options,
      'elk.padding': `[top=${height},left=${left},bottom=${margin},right=${margin}]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // A nested node's minimum is read before the layout is turned to run downwards.
      'elk.nodeSize.minimum': down ? `(0,${width})` : `(${width},0)`,
    },
    children: [
      ...inside
        .filter(({ initial }) => initial)
        .map((first) => ({ id: startOf(first), width: 10, height: 10 })),
      ...inside.map((child) => toElk(graph, child, look)),
    ],
  };
}

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape = {}): Box {
  return { ...rounded({ x, y }), width: Math.round(width), height: Math.round(height) };
}

function pointsOf(edge?: ElkExtendedEdge): Point[] {
  const sections = edge?.sections ?? [];
  return sections.flatMap((s) => [s.startPoint, ...(s.bendPoints ?? []), s.endPoint]).map(rounded);
}

const flatten = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(flatten)];

/** An arrow back to where a nested box begins. It is laid out reversed, so that it runs upwards. */
function goesBack({ states }: Graph, { source, target }: Transition): boolean {
  const [from, to] = [source, target].map((id) => states.find((state) => state.id === id));
  return Boolean(to?.initial) && to?.parent === from?.parent && to?.parent !== states[0]?.id;
}

/** Where a heading can begin, so that none of the lines runs down through it. */
function clearOf(lines: Point[][], { x, y, width, height }: Box, right: number): number {
  const crossings = lines.flatMap((points) =>
    points.flatMap((from, at) => {
      const to = points[at + 1] ?? from;
      return Math.min(from.y, to.y) < y + height && Math.max(from.y, to.y) > y ? from.x : [];
    }),
  );
  const isFree = (left: number): boolean =>
    left >= x &&
    left + width <= right &&
    !crossings.some((one) => left < one && one < left + width);
  return [x, ...crossings.toSorted((a, b) => a - b)].find(isFree) ?? x;
}

function written(
  state: State,
  look: Look,
  box: Box,
  compound: boolean,
  lines: Point[][],
): { state: Drawing['states'][number]; labels: Drawing['labels'] } {
  const { heading, stack } = contentOf(state, look);
  const x = compound ? clearOf(lines, { ...box, ...heading }, box.x + box.width) : box.x;
  const words = lettered(look.state(state), { ...box, x, height: heading.height }, compound);
  const left = compound ? INSET : Math.round((box.width - stack.width) / 2);
  return {
    state: { id: state.id, box, compound, words },
    labels: stack.at(box.x + left, box.y + heading.height),
  };
}

/** Its first state is the frame. fit.server.ts lays out a parallel machine. */
export async function layOut(graph: Graph, look: Look): Promise<Drawing> {
  const initials = graph.states.slice(1).filter(({ initial }) => initial);
  const arrows = graph.transitions.flatMap((first) => {
    const along = graph.transitions.filter(
      ({ source, target }) => source === first.source && target === first.target,
    );
    if (along[0] !== first) return [];
    const stack = stackOf(along, look.arrow, look.labelPadding);
    return { ...first, ids: along.map(({ id }) => id), stack, back: goesBack(graph, first) };
  });
  const picture: ElkNode = await new ELK().layout({
    id: ':picture',
    layoutOptions: { ...optionsFor(look), 'elk.padding': '[top=3,left=3,bottom=3,right=3]' },
    children: graph.states.slice(0, 1).map((frame) => toElk(graph, frame, look)),
    edges: [
      ...initials.map((state) => ({
        id: `${startOf(state)}:edge`,
        sources: [startOf(state)],
        targets: [state.id],
      })),
      ...arrows.map(({ id, source, target, trigger, back, stack: { width, height } }) => ({
        id,
        sources: [back ? target : source],
        targets: [back ? source : target],
        labels: [
          { text: trigger, width, height, layoutOptions: { 'elk.edgeLabels.inline': 'true' } },
        ],
      })),
    ],
  });

  const nodes = new Map(flatten(picture).map((node) => [node.id, node]));
  const edges = new Map(picture.edges?.map((edge) => [edge.id, edge]));
  const placed = graph.states.map((state) => {
    const [box, compound] = [boxOf(nodes.get(state.id)), Boolean(nodes.get(state.id)?.children)];
    return written(state, look, box, compound, picture.edges?.map(pointsOf) ?? []);
  });
  const { width, height } = boxOf(picture);
  return {
    width,
    height,
    states: placed.map(({ state }) => state),
    arrows: arrows.map(({ id, ids, back }) => {
      const points = pointsOf(edges.get(id));
      return { ids, points: back ? points.reverse() : points };
    }),
    labels: [
      ...arrows.flatMap(({ id, stack }) => {
        const { x, y } = boxOf(edges.get(id)?.labels?.[0]);
        return stack.at(x, y);
      }),
      ...placed.flatMap(({ labels }) => labels),
    ],
    starts: initials.map((state) => pointsOf(edges.get(`${startOf(state)}:edge`))),
  };
}
