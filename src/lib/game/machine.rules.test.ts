import { positionOf, rowSizes } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { DELAYS, gameMachine } from './machine';
import { positionIn, winnerIn } from './setup';

function game(rows, seats = ['person', 'perfect'], seed = 1) {
  const clock = new SimulatedClock();
  const setup = { start: positionOf(rows), seats };
  const actor = createActor(gameMachine, { input: { ...setup, seed }, clock }).start();
  return {
    actor,
    setup,
    send: (type, more) => actor.send({ type, ...more }),
    select: (row, count) => actor.send({ type: 'SELECT', move: { row: row - 1, count } }),
    wait: (...delays) => delays.forEach((name) => clock.increment(DELAYS[name])),
    state: () => actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
    rows: () => rowSizes(positionIn(actor.getSnapshot().context)),
  };
}

test('a selection takes nothing until Take', () => {
  const { select, send, wait, rows } = game([3, 5, 7]);
  select(2, 4);
  expect(rows()).toEqual([3, 5, 7]);
  send('TAKE');
  wait('lift');
  expect(rows()).toEqual([3, 1, 7]);
});

test('a later selection replaces an earlier one', () => {
  const { select, context } = game([3, 5, 7]);
  select(2, 4);
  select(1, 1);
  expect(context().selection).toEqual({ row: 0, count: 1 });
});

test('a cleared selection cannot be taken', () => {
  const { select, send, wait, rows } = game([3, 5, 7]);
  select(2, 4);
  send('CLEAR');
  send('TAKE');
  wait('lift');
  expect(rows()).toEqual([3, 5, 7]);
});

test('the computer shows its counters before it takes them', () => {
  const { wait, state, context, rows } = game([2, 5], ['perfect', 'person']);
  wait('think');
  expect(state()).toEqual({ computerThinking: 'showing' });
  expect(context().selection).toEqual({ row: 1, count: 3 });
  wait('show', 'lift');
  expect(rows()).toEqual([2, 2]);
});

test('whoever takes the last counter wins', () => {
  const { select, send, wait, state, context } = game([0, 0, 3]);
  select(3, 3);
  send('TAKE');
  wait('lift');
  expect(state()).toBe('gameOver');
  expect(winnerIn(context())).toBe(0);
});

test('Restart cancels the computer’s move', () => {
  const { select, send, wait, setup, rows } = game([3, 5, 7]);
  select(1, 1);
  send('TAKE');
  wait('lift', 'think');
  send('RESTART', { setup });
  wait('deal', 'show', 'lift');
  expect(rows()).toEqual([3, 5, 7]);
});

test('a jump goes to any point of a game, with no deal', () => {
  const { send, setup, state, rows } = game([3, 5, 7]);
  send('JUMP', { to: { ...setup, moves: [{ row: 0, count: 1 }] } });
  expect(state()).toEqual({ computerThinking: 'pausing' });
  expect(rows()).toEqual([2, 5, 7]);
});

test('a computer on hold waits until it is told to move', () => {
  const { send, wait, state } = game([2, 5], ['perfect', 'person']);
  send('HOLD');
  wait('think', 'show', 'lift');
  expect(state()).toEqual({ computerThinking: 'waiting' });
  send('RESUME');
  wait('think');
  expect(state()).toEqual({ computerThinking: 'showing' });
});

test('the same seed gives the same game, and its context survives JSON', () => {
  const played = (seed) => {
    const { wait, context } = game([9, 9, 9], ['casual', 'casual'], seed);
    for (let move = 0; move < 27; move++) wait('think', 'show', 'lift');
    return context();
  };
  expect(JSON.parse(JSON.stringify(played(1)))).toStrictEqual(played(1));
  expect(played(2).moves).not.toEqual(played(1).moves);
});

test('the computer draws afresh for each move, so the same deal gets different openings', () => {
  const { send, setup, wait, context } = game([9, 9, 9], ['casual', 'person']);
  const seeds = new Set([context().seed]);
  const counts = new Set();
  for (let deal = 0; deal < 10; deal++) {
    wait('think');
    seeds.add(context().seed);
    counts.add(context().selection.count);
    send('RESTART', { setup });
    wait('deal');
  }
  expect(seeds.size).toBe(11);
  expect(counts.size).toBeGreaterThan(2);
});

test('a person who moves first may select during the deal', () => {
  const { send, setup, select, state, context } = game([3, 5, 7]);
  send('RESTART', { setup });
  expect(state()).toBe('restarting');
  select(2, 4);
  expect(state()).toEqual({ selecting: 'ready' });
  expect(context().selection).toEqual({ row: 1, count: 4 });
});

test('clearing puts the counters down', () => {
  const { send, select, state, context } = game([3, 5, 7]);
  select(2, 4);
  send('CLEAR');
  expect([state(), context().selection]).toEqual([{ selecting: 'idle' }, null]);
});
