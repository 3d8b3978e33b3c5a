import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { createActor, createMachine, SimulatedClock } from 'xstate';
import { senderTo, senderToParent } from '$lib/statechart/send';
import { childGame, viewOfChild } from './child';
import { DELAYS } from './machine';

const setup = { start: positionOf([2]), seats: ['person', 'perfect'] };
const move = { row: 0, count: 2 };

/** A chart that passes these events on to its game, and keeps what the game tells it. */
function parentOf(passed) {
  const heard = [];
  const clock = new SimulatedClock();
  const on = Object.fromEntries([
    ...passed.map((type) => [type, { actions: senderTo('game')(({ event }) => event) }]),
    ...['DEALT', 'MOVED', 'ENDED'].map((type) => [
      type,
      { actions: ({ event }) => heard.push(event) },
    ]),
  ]);
  const invoke = { id: 'game', src: childGame(senderToParent()), input: { ...setup, seed: 1 } };
  return { parent: createActor(createMachine({ invoke, on }), { clock }).start(), clock, heard };
}

test('the parent hears of a move once it is decided, then of the end, then of a new deal', () => {
  const { parent, clock, heard } = parentOf(['SELECT', 'TAKE', 'RESTART']);
  parent.send({ type: 'SELECT', move });
  parent.send({ type: 'TAKE' });
  expect(heard).toEqual([{ type: 'MOVED', game: { ...setup, moves: [move] } }]);
  clock.increment(DELAYS.lift);
  parent.send({ type: 'RESTART', setup });
  expect(heard.slice(1)).toEqual([
    { type: 'ENDED', game: { ...setup, moves: [move] } },
    { type: 'DEALT', game: { ...setup, moves: [] } },
  ]);
});

test('the view offers only what the parent passes on', () => {
  const { parent } = parentOf(['SELECT']);
  parent.send({ type: 'SELECT', move });
  expect(viewOfChild(parent.getSnapshot())).toMatchObject({
    selection: move,
    canSelect: true,
    canTake: false,
  });
});

test('a chart with no game has no view of one', () => {
  expect(() => viewOfChild({ children: {} })).toThrow('This chart invokes no game.');
});
