import type { GameEvent } from '$lib/game/machine';
import { moveWords } from '$lib/nim/words';
import type { AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { stateName, transitionId, type Graph, type Transition } from './graph';

const LOG_LENGTH = 30;

/** What an actor has been doing, gathered from its inspection events. */
export class Trace {
  /** Ids of the active states, outermost first. */
  active = $state.raw<string[]>([]);
  /** Ids of the transitions that the latest accepted event took. */
  path = $state.raw<string[]>([]);
  /** Newest first. */
  log = $state.raw<{ number: number; text: string }[]>([]);

  #graph: Graph;
  #taken: Transition[] = [];

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  inspect = (inspection: InspectionEvent): void => {
    if (inspection.type === '@xstate.microstep') {
      const ids = inspection._transitions.map(transitionId);
      this.#taken.push(...this.#graph.transitions.filter(({ id }) => ids.includes(id)));
    } else if (inspection.type === '@xstate.snapshot') {
      this.#settle(inspection.event as GameEvent, inspection.snapshot as AnyMachineSnapshot);
    }
  };

  #settle(event: GameEvent, snapshot: AnyMachineSnapshot): void {
    const taken = this.#taken.splice(0);
    const before = this.active;
    this.active = this.#graph.states
      .filter(({ name, parent }) => parent && snapshot.matches(name))
      .map(({ id }) => id);
    if (taken.length > 0) this.path = taken.map(({ id }) => id);

    const text =
      before.length === 0
        ? `Started in ${this.#innermost(this.active)}.`
        : this.#describe(event, taken, before);
    const number = (this.log[0]?.number ?? 0) + 1;
    this.log = [{ number, text }, ...this.log].slice(0, LOG_LENGTH);
  }

  #describe(event: GameEvent, [first, ...branches]: Transition[], before: string[]): string {
    const sent = event.type === 'SELECT' ? `SELECT (${moveWords(event.move)})` : event.type;
    if (!first) return `${sent} was ignored in ${this.#innermost(before)}.`;

    const timer = (timed: Transition): string => `the ${timed.trigger.replace('after ', '')} timer`;
    const running = this.#graph.transitions.find(
      ({ kind, source }) => kind === 'after' && before.includes(source),
    );
    let cause = `${sent} was accepted.`;
    if (running)
      cause =
        running === first
          ? `Time ran out on ${timer(first)}.`
          : `${sent} cancelled ${timer(running)}.`;
    const reasons = branches.map(({ description }) => description);
    return [cause, ...reasons, `Now in ${this.#innermost(this.active)}.`].join(' ');
  }

  #innermost(ids: string[]): string {
    return stateName(this.#graph, ids.at(-1) ?? '');
  }
}
