import { createActor, SimulatedClock } from 'xstate';
import { DELAYS, gameMachine } from '../../src/lib/game/machine';
import { viewOf } from '../../src/lib/game/view';
import { readLink } from '../../src/lib/links/study';

/** A game with no browser, at the point that a study link names. Time passes only in `wait`. */
export function gameAt(link, seed = 1) {
  const { start, seats, moves } = readLink(link).place.timeline;
  const clock = new SimulatedClock();
  const actor = createActor(gameMachine, { input: { start, seats, seed }, clock }).start();
  actor.send({ type: 'JUMP', to: { start, seats, moves } });
  return {
    actor,
    view: (passes?) => viewOf(actor.getSnapshot(), passes),
    select: (move) => actor.send({ type: 'SELECT', move }),
    wait: (...delays) => delays.forEach((name) => clock.increment(DELAYS[name])),
  };
}
