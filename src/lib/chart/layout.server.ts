import {
  LINE_HEIGHT,
  stateLabels,
  transitionLabels,
  type Box,
  type Drawing,
  type Label,
  type Point,
} from './drawing';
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
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '10',
  'elk.layered.spacing.nodeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
};

/** No font can be measured at build time; these widths per letter fit the widest system fonts. */
function sizeOf(lines: Label[], across: number, down: number): { width: number; height: number } {
  const widths = lines.map(({ text, style }) => text.length * (style === 'name' ? 9.4 : 7.9));
  return {
    width: Math.ceil(Math.max(...widths)) + across,
    height: lines.length * LINE_HEIGHT + down,
  };
}

const startOf = (state: State): string => `${state.id}:start`;

function toElk(graph: Graph, state: State): ElkNode {
  const inside = graph.states.filter(({ parent }) => parent === state.id);
  const size = sizeOf(stateLabels(state), 16, 14);
  if (inside.length === 0) {
    const deadEnd = !state.initial && graph.transitions.every(({ source }) => source !== state.id);
    const layer = deadEnd ? 'LAST' : 'NONE';
    return {
      id: state.id,
      ...size,
      layoutOptions: { 'elk.layered.layering.layerConstraint': layer },
    };
  }
  const hasArrows = graph.transitions.some(({ source }) => source === state.id);
  const left = hasArrows && state.internal.length > 0 ? size.width : state.parent ? 44 : 12;
  return {
    id: state.id,
    layoutOptions: {
      ...OPTIONS,
      ...(!inside.some(({ initial }) => initial) && {
        'elk.layered.nodePlacement.strategy': 'SIMPLE',
      }),
      // ELK routes arrows over a title; room on the left keeps them clear of it.
      'elk.padding': `[top=${size.height},left=${left},bottom=12,right=12]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // A nested node's minimum is read before the layout is turned to run downwards.
      'elk.nodeSize.minimum': `(0,${size.width})`,
    },
    children: [
      ...inside
        .filter(({ initial }) => initial)
        .map((first) => ({ id: startOf(first), width: 10, height: 10 })),
      ...inside.map((child) => toElk(graph, child)),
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

export async function layOut(graph: Graph): Promise<Drawing> {
  const initials = graph.states.filter(({ initial }) => initial);
  const regions = graph.states.filter(({ region }) => region);
  const picture: ElkNode = await new ELK().layout({
    id: ':picture',
    layoutOptions: { ...OPTIONS, 'elk.padding': '[top=3,left=3,bottom=3,right=3]' },
    children: graph.states.filter(({ parent }) => !parent).map((root) => toElk(graph, root)),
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
            ...sizeOf(transitionLabels(transition), 8, 7),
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
    states: graph.states.map((state) => ({
      ...state,
      box: boxOf(nodes.get(state.id)),
      lines: stateLabels(state),
      compound: Boolean(nodes.get(state.id)?.children),
    })),
    transitions: graph.transitions.map((transition) => ({
      ...transition,
      points: goesBack(graph, transition)
        ? pointsOf(edges.get(transition.id)).reverse()
        : pointsOf(edges.get(transition.id)),
      box: boxOf(edges.get(transition.id)?.labels?.[0]),
      lines: transitionLabels(transition),
    })),
    starts: initials.map((state) => pointsOf(edges.get(`${startOf(state)}:edge`))),
  };
}
