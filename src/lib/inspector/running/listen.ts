// XState reports no guard's answer, and no name for an action that assigns or sends. So the
// inspector runs a copy of each machine whose guards and actions also say what they did.
import { and, enqueueActions, or, StateMachine } from 'xstate';
import type { AnyStateMachine, InspectionEvent } from 'xstate';
import { nameOf } from '../drawing/graph';

export type Heard =
  InspectionEvent | { type: 'guard'; machine: string; name: string; held: boolean };

/** The type of the empty action that comes before each named one. Its `params` is that name. */
export const RAN = 'inspector.ran';

let heard: Heard[] = [];

/** Begins a new list of all that the copies do. Give `inspect` to their root actor. */
export function listen(): { heard: Heard[]; inspect: (event: InspectionEvent) => void } {
  const own: Heard[] = (heard = []);
  return { heard: own, inspect: (event) => void own.push(event) };
}

type Guard = NonNullable<AnyStateMachine['implementations']['guards'][string]>;

/** Made with `and`, `or`, `not` or `stateIn`. Only XState can work one out: a call gives no true answer. */
export const isCombined = (guard: Guard): boolean => 'check' in guard;

const named = (type: string, params: unknown): string =>
  nameOf(params === undefined ? type : { type, params });

function tellingGuard(machine: string, type: string, guard: Guard): Guard {
  const tell = (held: boolean, params?: unknown): boolean => {
    heard.push({ type: 'guard', machine, name: named(type, params), held });
    return held;
  };
  return isCombined(guard)
    ? or([and([guard, () => tell(true)]), () => tell(false)])
    : (args, params) => tell(guard(args, params), params);
}

const copies = new WeakMap<AnyStateMachine, AnyStateMachine>();

/** The machine, and each that it invokes, with guards and actions that can be heard. */
export function audible(machine: AnyStateMachine): AnyStateMachine {
  const { guards, actions, actors } = machine.implementations;
  const copy =
    copies.get(machine) ??
    machine.provide({
      guards: Object.fromEntries(
        Object.entries(guards).map(([type, guard]) => [
          type,
          guard && tellingGuard(machine.id, type, guard),
        ]),
      ),
      actions: Object.fromEntries(
        Object.entries(actions).flatMap(([type, action]) => [
          [`own ${type}`, action],
          [
            type,
            enqueueActions(({ enqueue }, params) => {
              enqueue({ type: RAN, params: named(type, params) });
              enqueue({ type: `own ${type}`, params });
            }),
          ],
        ]),
      ),
      actors: Object.fromEntries(
        Object.entries(actors).map(([src, logic]) => [
          src,
          logic instanceof StateMachine ? audible(logic) : logic,
        ]),
      ),
    });
  copies.set(machine, copy);
  return copy;
}
