import { OPENING } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { entryIn, groupOf, LOG_LENGTH } from './log';
import { inspectorMachine } from './machine';
import { narrate, stateOf } from './narrate';

function inspect() {
  const clock = new SimulatedClock();
  const input = { start: OPENING, seats: ['person', 'casual'], seed: 3 };
  const actor = createActor(inspectorMachine, { input, clock }).start();
  const send = (type, more) => actor.send({ type: 'SEND', event: { type, ...more } });
  const context = () => actor.getSnapshot().context;
  return {
    actor,
    send,
    context,
    take: (row) => (send('SELECT', { move: { row, count: 1 } }), send('TAKE')),
    wait: (...times) => times.forEach((ms) => clock.increment(ms)),
    state: () => stateOf(entryIn(context())),
  };
}

test('a refused event does not delay the running timer', () => {
  const { take, send, wait, state } = inspect();
  take(0);
  wait(150);
  send('TAKE');
  wait(50);
  expect(state()).toBe('computerThinking.pausing');
});

test('a rewind pauses, and stepping on plays the same game', () => {
  const { actor, take, wait, context } = inspect();
  take(0);
  wait(200, 220, 280, 200);
  const played = context();
  expect(JSON.parse(JSON.stringify(played))).toStrictEqual(played);
  actor.send({ type: 'REWIND', at: 2 });
  wait(5000);
  expect(context().at).toBe(2);
  for (let step = 0; step < 4; step++) actor.send({ type: 'STEP' });
  expect(context()).toEqual({ ...played, speed: 'paused' });
});

test('after a rewind, a new move replaces the rest and a refused one keeps it', () => {
  const { actor, take, send, wait, context } = inspect();
  take(0);
  wait(200, 220);
  actor.send({ type: 'REWIND', at: 0 });
  send('TAKE');
  expect(context().log).toHaveLength(6);
  take(1);
  expect(context().log).toHaveLength(4);
});

test('the log is bounded, and its oldest entry still says what happened', () => {
  const { send, context } = inspect();
  for (let sent = 0; sent < LOG_LENGTH + 5; sent++) send('TAKE');
  expect(context().log).toHaveLength(LOG_LENGTH);
  expect(narrate(context().log[0])).toBe('TAKE has no arrow in selecting.idle.');
});

test('a replay passes refused events, and loses none', () => {
  const { actor, take, send, wait, context } = inspect();
  take(0);
  send('TAKE');
  wait(200, 220, 280, 200);
  take(2);
  wait(200, 220, 280, 200);
  const { log } = context();
  expect(log).toHaveLength(14);
  actor.send({ type: 'REWIND', at: 2 });
  actor.send({ type: 'SPEED', speed: 'normal' });
  wait(200, 220, 280, 200);
  expect(context()).toMatchObject({ log, at: 7 });
});

test.each([
  ['normal', 200, 'computerThinking.pausing'],
  ['slow', 1599, 'committing'],
  ['slow', 1600, 'computerThinking.pausing'],
  ['paused', 9000, 'committing'],
])(
  'a rewind chooses Pause, and a new move goes on at a speed chosen after it: %s (%i ms)',
  (speed, ms, expected) => {
    const { actor, take, wait, state } = inspect();
    take(0);
    actor.send({ type: 'REWIND', at: 0 });
    if (speed !== 'paused') actor.send({ type: 'SPEED', speed });
    take(1);
    wait(ms);
    expect(state()).toBe(expected);
  },
);

test('the log names each move and the guard that chose each branch', () => {
  const { take, send, wait, context } = inspect();
  take(0);
  wait(200, 220, 280, 200);
  send('RESTART', { setup: entryIn(context()).context });
  const { log } = context();
  expect(log.map(groupOf)).toEqual([
    '',
    ...Array(3).fill('Move 1'),
    ...Array(3).fill('Move 2'),
    'New game',
  ]);
  expect([1, 3, 6].map((at) => narrate(log[at]))).toEqual([
    'SELECT (1 from row 1) was accepted. [legal] held. Now in selecting.ready.',
    'The lift timer ended. You took 1 from row 1. [computerToMove] held. Now in computerThinking.pausing.',
    expect.stringContaining(
      'Neither [tableEmpty] nor [computerToMove] held. Now in selecting.idle.',
    ),
  ]);
});

test('the tour plays what it says, from any point, and keeps the log', () => {
  const { actor, take, wait, context, state } = inspect();
  take(2);
  wait(200);
  const { log } = context();
  actor.send({ type: 'REWIND', at: 1 });
  const steps = Array.from({ length: 7 }, () => {
    actor.send({ type: 'TOUR' });
    wait(5000);
    return `${entryIn(context()).event.type.split('.')[0]} ${state()}`;
  });
  expect(steps).toEqual([
    'SELECT selecting.ready',
    'SELECT selecting.ready',
    'TAKE committing',
    'xstate computerThinking.pausing',
    'TAKE computerThinking.pausing',
    'SELECT selecting.ready',
    'xstate selecting.idle',
  ]);
  expect(context().log.slice(0, log.length)).toEqual(log);
  actor.send({ type: 'TOUR' });
  expect(actor.getSnapshot().value).toBe('stopped');
});

test('the log tells of each kind of refusal, the computer’s choice and cancelled timers', () => {
  const { send, take, wait, context } = inspect();
  const setup = { start: OPENING, seats: ['perfect', 'person'] };
  const told = () => narrate(entryIn(context()));
  const heading = () => groupOf(entryIn(context()));
  const select = (count) => send('SELECT', { move: { row: 0, count } });
  const emptied = [3, 5, 7].map((count, row) => ({ row, count }));
  const steps = [
    [() => {}, 'Started in selecting.idle.'],
    [() => send('TAKE'), 'TAKE has no arrow in selecting.idle.'],
    [() => select(4), 'SELECT (4 from row 1) refused by [legal]: row 1 holds only 3.'],
    [() => take(0), 'TAKE was accepted. Now in committing.'],
    [() => select(1), 'SELECT (1 from row 1) has no arrow in committing.'],
    [() => send('RESTART', { setup }), 'RESTART cancelled the lift timer. Now in restarting.'],
    [() => select(1), 'SELECT (1 from row 1) refused by [legal]: the computer moves first.'],
    [
      () => wait(200),
      'The deal timer ended. [computerToMove] held. Now in computerThinking.pausing.',
    ],
    [
      () => wait(220),
      expect.stringMatching(/^The think timer ended. Computer chose 1 from row \d. Now/),
    ],
    [() => wait(280), 'The show timer ended. Now in committing.'],
    [
      () => send('JUMP', { to: { ...setup, moves: emptied } }),
      'JUMP (to 3 moves) cancelled the lift timer. [tableEmpty] held. Now in gameOver.',
    ],
  ];
  for (const [act, words] of steps) {
    act();
    expect(told()).toEqual(words);
  }
  expect(heading()).toBe('After the game');
});

test('Step ends one timer and pauses, and does nothing where no timer runs', () => {
  const { actor, take, wait, state } = inspect();
  expect(actor.getSnapshot().can({ type: 'STEP' })).toBe(false);
  take(0);
  actor.send({ type: 'STEP' });
  wait(5000);
  expect([state(), actor.getSnapshot().context.speed]).toEqual([
    'computerThinking.pausing',
    'paused',
  ]);
});

test.each([{ type: 'LEAVE' }, { type: 'SEND', event: { type: 'CLEAR' } }])(
  '%j leaves the tour',
  (event) => {
    const { actor, context } = inspect();
    for (const next of [...Array(3).fill({ type: 'TOUR' }), event]) actor.send(next);
    expect(actor.getSnapshot().value).toBe('running');
    expect(context().log.at(-1).event).toEqual(event.event ?? { type: 'TAKE' });
  },
);

/** A move, a Restart while the computer thinks, and then a whole round. */
function restarted() {
  const inspector = inspect();
  const { take, send, wait, context } = inspector;
  take(0);
  wait(200);
  send('RESTART', { setup: entryIn(context()).context });
  wait(200);
  take(1);
  wait(200, 220, 280, 200);
  return { ...inspector, log: context().log };
}

test('a replay follows the log through a Restart, and cuts nothing', () => {
  const { actor, wait, context, log } = restarted();
  actor.send({ type: 'REWIND', at: 2 });
  actor.send({ type: 'SPEED', speed: 'normal' });
  wait(200, 220, 200, 5000);
  expect(context()).toMatchObject({ log, at: 5 });
});

test('after a rewind, selections, the same move and a Restart cut nothing', () => {
  const { actor, send, take, context, log } = restarted();
  const tryRow = (row) => send('SELECT', { move: { row, count: 1 } });
  for (const finish of [() => actor.send({ type: 'STEP' }), () => take(0)]) {
    actor.send({ type: 'REWIND', at: 0 });
    tryRow(2);
    send('CLEAR');
    send('TAKE');
    finish();
    expect(context().log).toEqual(log);
  }
  expect(context().at).toBe(2);
  send('RESTART', { setup: entryIn(context()).context });
  expect(context().log.slice(0, -1)).toEqual(log);
});

test('the tour keeps the settings, and shows a guard refusing a move', () => {
  const { actor, send, context } = inspect();
  const seats = ['perfect', 'person'];
  send('RESTART', { setup: { start: OPENING, seats } });
  for (let step = 0; step < 2; step++) actor.send({ type: 'TOUR' });
  expect(entryIn(context()).context.seats).toEqual(seats);
  expect(narrate(entryIn(context()))).toContain('refused by [legal]: row 1 holds only 3');
});
