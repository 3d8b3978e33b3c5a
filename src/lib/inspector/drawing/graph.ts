import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export interface State {
  readonly id: string;
  /** The path from the machine: `selecting.ready`. The machine's own frame has its id. */
  readonly name: string;
  readonly key: string;
  readonly parent?: string;
  readonly initial: boolean;
  /** It runs at the same time as its siblings. */
  readonly region: boolean;
  /** The machine never rests in it. */
  readonly passing: boolean;
  readonly entry: string[];
  readonly exit: string[];
  readonly invokes: string[];
  /** Transitions with no target. They are written inside the state. */
  readonly internal: Transition[];
  readonly description: string;
}

export interface Transition {
  readonly id: string;
  readonly source: string;
  readonly target: string;
  /** The type of the event that takes it; empty for an eventless branch. */
  readonly event: string;
  /** The event, `after` and its delay, or `always` or `else` for an eventless branch. */
  readonly trigger: string;
  readonly kind: 'event' | 'after' | 'always';
  /** Its place among its state's transitions for that event. It is tried if those before it fail. */
  readonly branch: number;
  readonly delay?: number;
  readonly guard?: string;
  readonly actions: string[];
  readonly description: string;
}

export interface Graph {
  readonly states: State[];
  readonly transitions: Transition[];
}

/** Guards and actions are named in `setup()`; an inline one has no name to show. */
export function nameOf(named: unknown): string {
  if (typeof named === 'string') return named;
  if (typeof named !== 'object' || !named || !('type' in named)) return 'inline';
  return 'params' in named ? `${named.type} ${named.params}` : String(named.type);
}

export function descendants(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values<AnyStateNode>(node.states).flatMap(descendants)];
}

// XState's own toDirectedGraph leaves out `always`.
export function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...node.transitions.values(), node.always ?? []].flat();
}

export function transitionId(definition: AnyTransitionDefinition): string {
  return `${definition.source.id}:${transitionsOf(definition.source).indexOf(definition)}`;
}

export function triggerOf({
  source,
  eventType,
  guard,
}: AnyTransitionDefinition): Pick<Transition, 'trigger' | 'kind' | 'delay'> {
  if (eventType === '') {
    return { kind: 'always', trigger: !guard && source.always?.length !== 1 ? 'else' : 'always' };
  }
  const delay = source.after.find((timed) => timed.eventType === eventType)?.delay;
  if (delay === undefined) return { kind: 'event', trigger: eventType.replace(/^xstate\./, '') };
  if (typeof delay === 'number') return { kind: 'after', trigger: 'after', delay };
  const ms = source.machine.implementations.delays[String(delay)];
  return {
    kind: 'after',
    trigger: `after ${delay}`,
    delay: typeof ms === 'number' ? ms : undefined,
  };
}

function transitionOf(definition: AnyTransitionDefinition): Transition {
  const { source, target, eventType, guard, actions, description = '' } = definition;
  const rivals = transitionsOf(source).filter((other) => other.eventType === eventType);
  return {
    id: transitionId(definition),
    source: source.id,
    target: (target?.[0] ?? source).id,
    event: eventType,
    branch: rivals.indexOf(definition),
    ...triggerOf(definition),
    guard: guard ? nameOf(guard) : undefined,
    actions: actions.map(nameOf),
    description,
  };
}

/** Everything that the chart shows, read from the machine itself. */
export function graphOf(machine: AnyStateMachine): Graph {
  const nodes = descendants(machine.root);
  return {
    states: nodes.map((node) => ({
      id: node.id,
      name: node.path.join('.') || node.id,
      key: node.key,
      parent: node.parent?.id,
      initial:
        node.parent?.config.initial !== undefined && node.parent.initial.target.includes(node),
      region: node.parent?.type === 'parallel',
      passing: Boolean(node.always?.some(({ guard }) => !guard)),
      // XState adds actions of its own to start and cancel timers.
      entry: [node.config.entry ?? []].flat().map(nameOf),
      exit: [node.config.exit ?? []].flat().map(nameOf),
      invokes: node.invoke.map(({ src }) => String(src)),
      internal: transitionsOf(node)
        .filter(({ target }) => !target)
        .map(transitionOf),
      description: node.description ?? '',
    })),
    transitions: nodes
      .flatMap(transitionsOf)
      .filter(({ target }) => target)
      .map(transitionOf),
  };
}

/** The arrows, and the transitions that are written inside states. */
export const everyTransition = ({ states, transitions }: Graph): Transition[] => [
  ...transitions,
  ...states.flatMap(({ internal }) => internal),
];

/** Whether the state with this id is `outer`, or lies inside it. */
export const isWithin = (id: string, outer: string): boolean => `${id}.`.startsWith(`${outer}.`);

/** The machine's own states, closed, with the arrows that run between them. An arrow from a box into itself is written in it. */
export function topLevelOf({ states, transitions }: Graph): Graph {
  const top = states.filter(({ parent }) => !parent || parent === states[0]?.id);
  const outer = (id: string): string => top.findLast((state) => isWithin(id, state.id))?.id ?? id;
  return {
    states: top.map((state) => ({
      ...state,
      internal: transitions.filter(
        ({ source, target }) =>
          source === state.id && target !== source && outer(target) === source,
      ),
    })),
    transitions: transitions
      .filter(({ source, target }) =>
        source === target ? source === outer(source) : outer(source) !== outer(target),
      )
      .map((arrow) => ({ ...arrow, source: outer(arrow.source), target: outer(arrow.target) })),
  };
}

/** One region, as if it were a whole machine. */
export function regionOf({ states, transitions }: Graph, id: string): Graph {
  return {
    states: states.filter((state) => isWithin(state.id, id)),
    transitions: transitions.filter(({ source }) => isWithin(source, id)),
  };
}

export function stateName(graph: Graph, id: string): string {
  return graph.states.find((state) => state.id === id)?.name ?? id;
}

/** "Arrow from selecting.ready to committing", or "In idle" for a transition with no arrow. */
export function route(graph: Graph, { id, source, target }: Transition): string {
  const [from, to] = [stateName(graph, source), stateName(graph, target)];
  return graph.transitions.some((arrow) => arrow.id === id)
    ? `Arrow from ${from} to ${to}`
    : `In ${from}`;
}
