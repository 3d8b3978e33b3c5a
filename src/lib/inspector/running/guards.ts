// What guards answered, and what they would answer now. XState reports neither.
import { getNextTransitions, type AnyMachineSnapshot, type AnyTransitionDefinition } from 'xstate';
import { descendants, nameOf, transitionsOf } from '../drawing/graph';

/** By the guard's name. */
export type Answers = Readonly<Record<string, boolean>>;

/** Worked out from the transitions that were taken: any that was tried before them was refused. */
export function answersIn(
  type: string,
  taken: readonly AnyTransitionDefinition[],
  before?: AnyMachineSnapshot,
): Answers {
  const eventless = taken[0]?.eventType === '';
  const rivals = eventless
    ? taken.flatMap(({ source }) => source.always ?? [])
    : before
      ? getNextTransitions(before).filter(({ eventType }) => eventType === type)
      : [];
  const tried = rivals.filter(
    (rival, place) =>
      !taken.some((winner) =>
        winner.source === rival.source
          ? rivals.indexOf(winner) < place
          : winner.source.id.startsWith(`${rival.source.id}.`),
      ),
  );
  return Object.fromEntries(
    tried.flatMap((one) => (one.guard ? [[nameOf(one.guard), taken.includes(one)]] : [])),
  );
}

/** The present value of each guard that needs no event. */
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
      try {
        const check = machine.implementations.guards[type];
        return typeof check === 'function' ? [[nameOf(guard), check(noEvent, params)]] : [];
      } catch {
        // Guards that XState combines, with `and` or `not`, cannot be called either.
        return [];
      }
    });
  return Object.fromEntries(values);
}
