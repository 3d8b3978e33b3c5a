import type { Box, Drawing, Point } from './drawing';
import { lettered, sizeOf, type Look } from './labels';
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

const startOf = (state: State): string => `${state.id}:start`;

function toElk(graph: Graph, state: State, look: Look): ElkNode {
  const inside = graph.states.filter(({ parent }) => parent === state.id);
  const size = sizeOf(look.state(state), look.statePadding);
  if (inside.length === 0) {
    const deadEnd =
      !state.initial &&
      !state.region &&
      graph.transitions.every(({ source }) => source !== state.id);
    const layer = deadEnd ? 'LAST' : 'NONE';
    return {
      id: state.id,
      ...size,
      layoutOptions: { 'elk.layered.layering.layerConstraint': layer },
    };
  }
  const hasArrows = graph.transitions.some(({ source }) => source === state.id);
  const margin = look.gap + 2;
  const left = !state.parent ? margin : hasArrows && look.state(state).length > 1 ? size.width : 44;
  return {
    id: state.id,
    layoutOptions: {
      ...optionsFor(look),
      ...(!inside.some(({ initial }) => initial) && {
        'elk.layered.nodePlacement.strategy': 'SIMPLE',
      }),
      // ELK routes arrows over a title; room on the left keeps them clear of it.
      'elk.padding': `[top=${size.height},left=${left},bottom=${margin},right=${margin}]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // A nested node's minimum is read before the layout is turned to run downwards.
      'elk.nodeSize.minimum': `(0,${size.width})`,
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

export async function layOut(graph: Graph, look: Look): Promise<Drawing> {
  const initials = graph.states.filter(({ initial }) => initial);
  const regions = graph.states.filter(({ region }) => region);
  const picture: ElkNode = await new ELK().layout({
    id: ':picture',
    layoutOptions: { ...optionsFor(look), 'elk.padding': '[top=3,left=3,bottom=3,right=3]' },
    children: graph.states.filter(({ parent }) => !parent).map((root) => toElk(graph, root, look)),
    edges: [
      ...initials.map((state) => ({
        id: `${startOf(state)}:edge`,
        sources: [startOf(state)],
        targets: [state.id],
      })),
      // Not drawn. They stack parallel regions, which would otherwise stand side by side.
      ...regions.slice(1).map(({ id }, index) => ({
        id: `${id}:below`,
        sources: [regions[index]?.id ?? id],
        targets: [id],
      })),
      ...graph.transitions.map((transition) => ({
        id: transition.id,
        sources: [goesBack(graph, transition) ? transition.target : transition.source],
        targets: [goesBack(graph, transition) ? transition.source : transition.target],
        labels: [
          {
            text: transition.trigger,
            ...sizeOf(look.arrow(transition), look.arrowPadding),
            layoutOptions: { 'elk.edgeLabels.inline': 'true' },
          },
        ],
      })),
    ],
  });

  const nodes = new Map(flatten(picture).map((node) => [node.id, node]));
  const edges = new Map(picture.edges?.map((edge) => [edge.id, edge]));
  const { width, height } = boxOf(picture);
  return {
    width,
    height,
    states: graph.states.map((state) => {
      const [box, compound] = [boxOf(nodes.get(state.id)), Boolean(nodes.get(state.id)?.children)];
      return { id: state.id, box, compound, words: lettered(look.state(state), box, compound) };
    }),
    transitions: graph.transitions.map((arrow) => {
      const edge = edges.get(arrow.id);
      const [box, points] = [boxOf(edge?.labels?.[0]), pointsOf(edge)];
      if (goesBack(graph, arrow)) points.reverse();
      return { id: arrow.id, box, points, words: lettered(look.arrow(arrow), box) };
    }),
    starts: initials.map((state) => pointsOf(edges.get(`${startOf(state)}:edge`))),
  };
}
