import type { AnyMachineSnapshot } from 'xstate';
import { descendants, nameOf, transitionsOf } from '../drawing/graph';
import { isCombined } from './listen';

/** By the guard's name. */
export type Answers = Readonly<Record<string, boolean>>;

/** The present value of each plain guard that needs no event. */
export function valuesIn({ machine, context }: AnyMachineSnapshot): Answers {
  const noEvent = {
    context,
    get event(): never {
      throw new Error('This guard needs an event.');
    },
  };
  const values = descendants(machine.root)
    .flatMap(transitionsOf)
    .flatMap(({ guard }) => {
      const { type = guard, params } = Object(guard);
      const check = machine.implementations.guards[type];
      try {
        return !check || isCombined(check) ? [] : [[nameOf(guard), check(noEvent, params)]];
      } catch {
        return [];
      }
    });
  return Object.fromEntries(values);
}
