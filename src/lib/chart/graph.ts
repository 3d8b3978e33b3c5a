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
  readonly entry: string[];
  /** Invoked machines, and transitions with no target. They are written inside the state. */
  readonly internal: string[];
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
function nameOf(named: unknown): string {
  if (typeof named === 'string') return named;
  if (typeof named !== 'object' || !named || !('type' in named)) return 'inline';
  return 'params' in named ? `${named.type} ${named.params}` : String(named.type);
}

function descendants(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values<AnyStateNode>(node.states).flatMap(descendants)];
}

// XState's own toDirectedGraph leaves out `always`.
function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...node.transitions.values(), node.always ?? []].flat();
}

export function transitionId(definition: AnyTransitionDefinition): string {
  return `${definition.source.id}:${transitionsOf(definition.source).indexOf(definition)}`;
}

function triggerOf({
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

function internalLabel(definition: AnyTransitionDefinition): string {
  const guard = definition.guard ? ` [${nameOf(definition.guard)}]` : '';
  return `${triggerOf(definition).trigger}${guard} / ${definition.actions.map(nameOf).join(', ')}`;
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
      // XState adds actions of its own to start and cancel timers.
      entry: [node.config.entry ?? []].flat().map(nameOf),
      internal: [
        ...node.invoke.map(({ src }) => `invoke ${src}`),
        ...transitionsOf(node)
          .filter(({ target }) => !target)
          .map(internalLabel),
      ],
      description: node.description ?? '',
    })),
    transitions: nodes
      .flatMap(transitionsOf)
      .filter(({ target }) => target)
      .map((definition) => ({
        id: transitionId(definition),
        source: definition.source.id,
        target: (definition.target?.[0] ?? definition.source).id,
        event: definition.eventType,
        ...triggerOf(definition),
        guard: definition.guard ? nameOf(definition.guard) : undefined,
        actions: definition.actions.map(nameOf),
        description: definition.description ?? '',
      })),
  };
}

export function stateName(graph: Graph, id: string): string {
  return graph.states.find((state) => state.id === id)?.name ?? id;
}

/** "selecting.ready to committing". */
export function route(graph: Graph, { source, target }: Transition): string {
  return `${stateName(graph, source)} to ${stateName(graph, target)}`;
}
