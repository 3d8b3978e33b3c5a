import { after, movesFrom } from '$tests/oracle';
import { positionOf, rowSizes } from '$lib/nim/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { DELAYS, gameMachine } from './machine';
import { positionIn, winnerIn } from './setup';

function begin(input, inspect?) {
  const clock = new SimulatedClock();
  const results = [];
  const announceEnd = ({ context: game }) =>
    results.push({ winner: winnerIn(game), moves: game.moves.length, seats: game.seats });
  const actor = createActor(gameMachine.provide({ actions: { announceEnd } }), {
    input: { seed: 1, ...input },
    clock,
    inspect,
  }).start();
  // In small steps: a timer set by another timer counts from the end of the step.
  const wait = (ms) => {
    for (let passed = 0; passed < ms; passed += 20) clock.increment(20);
  };
  return { actor, results, wait, context: () => actor.getSnapshot().context };
}

const youFirst = { start: positionOf([3, 5, 7]), seats: ['person', 'perfect'] };
const computerFirst = { start: positionOf([3, 5, 7]), seats: ['perfect', 'person'] };
const select = (row, count) => ({ type: 'SELECT', move: { row, count } });

test.each([select(0, 0), select(0, 4), select(1, 1.5), select(3, 1), { type: 'TAKE' }])(
  'ignores %j at the opening',
  (event) => {
    const { actor } = begin(youFirst);
    const before = actor.getSnapshot();
    actor.send(event);
    expect(actor.getSnapshot()).toBe(before);
  },
);

test('ignores a person out of turn, through the deal and the whole of the computer’s move', () => {
  const { actor, wait, context } = begin(youFirst);
  actor.send({ type: 'RESTART', setup: computerFirst });
  while (context().moves.length === 0) {
    const before = actor.getSnapshot();
    actor.send(select(2, 7));
    actor.send({ type: 'TAKE' });
    expect(actor.getSnapshot()).toBe(before);
    wait(20);
  }
});

test('the computer answers in 0.5 to 1 s, counted from its turn or from Take', () => {
  const { actor, wait, context } = begin(youFirst);
  actor.send(select(0, 1));
  actor.send({ type: 'TAKE' });
  wait(DELAYS.lift + 500);
  expect(context().moves).toHaveLength(1);
  wait(500 - DELAYS.lift);
  expect(context().moves).toHaveLength(2);
});

/** While the computer pauses, tells it the last of its legal moves. */
function planAndWait(actor, wait) {
  const snapshot = actor.getSnapshot();
  if (!snapshot.matches({ computerThinking: 'pausing' })) return;
  const move = movesFrom(rowSizes(positionIn(snapshot.context))).at(-1);
  actor.send({ type: 'PLAN', move });
  wait(DELAYS.think);
  expect(actor.getSnapshot().context).toMatchObject({ selection: move, planned: null });
}

test('any events and waits keep the rules, and between them reach the whole machine', () => {
  const seat = fc.constantFrom('person', 'person', 'person', 'beginner', 'casual', 'perfect');
  const setup = fc.record({
    start: fc.array(fc.nat(4), { maxLength: 3 }).map((rows) => positionOf([2, ...rows])),
    seats: fc.tuple(seat, seat),
  });
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.tuple(fc.nat(4), fc.nat(3)).map(([r, n]) => select(r, n)) },
    { weight: 5, arbitrary: fc.constant({ type: 'TAKE' }) },
    {
      weight: 2,
      arbitrary: fc.constantFrom({ type: 'CLEAR' }, { type: 'HOLD' }, { type: 'RESUME' }),
    },
    { weight: 1, arbitrary: setup.map((setup) => ({ type: 'JUMP', to: { ...setup, moves: [] } })) },
    { weight: 1, arbitrary: fc.constant('PLAN') },
    { weight: 8, arbitrary: fc.nat(900) },
    { weight: 1, arbitrary: setup.map((setup) => ({ type: 'RESTART', setup })) },
  );
  const taken = new Set();
  const inspect = (event) =>
    event._transitions?.forEach((transition) => taken.add(transition.description));
  const entered = new Set();

  const property = fc.property(setup, fc.array(step, { size: 'large' }), (first, steps) => {
    const { actor, results, wait } = begin(first, inspect);
    let previous = actor.getSnapshot();
    let table = rowSizes(first.start);
    let restartWith;
    const expectedResults = [];
    const snapshots = [];
    actor.subscribe((snapshot) => snapshots.push([snapshot, restartWith]));

    for (const step of steps) {
      restartWith = step.setup ?? step.to;
      if (typeof step === 'number') wait(step);
      else if (step === 'PLAN') planAndWait(actor, wait);
      else actor.send(step);
    }

    for (const [snapshot, restart] of snapshots) {
      const { moves, seats } = snapshot.context;
      if (restart) {
        table = rowSizes(restart.start);
        expect(snapshot.context).toMatchObject({ ...restart, moves: [], selection: null });
      } else if (moves !== previous.context.moves) {
        expect(moves).toEqual([...previous.context.moves, previous.context.selection]);
        expect(movesFrom(table)).toContainEqual(moves.at(-1));
        table = after(table, moves.at(-1));
        if (!table.some(Boolean)) {
          expectedResults.push({ winner: (moves.length - 1) % 2, moves: moves.length, seats });
        }
      }
      const personsTurn = seats[moves.length % 2] === 'person';
      expect(snapshot.matches(personsTurn ? 'computerThinking' : 'selecting')).toBe(false);
      expect(snapshot.matches('gameOver')).toBe(!table.some(Boolean));
      snapshot._nodes.forEach((node) => entered.add(node.id));
      previous = snapshot;
    }
    expect(results).toEqual(expectedResults);
  });
  fc.assert(property, { seed: 357, numRuns: 100 });

  const descendants = (node) => [node, ...Object.values(node.states).flatMap(descendants)];
  const nodes = descendants(gameMachine.root);
  const transitions = nodes.flatMap((node) =>
    [...node.transitions.values(), node.always ?? []].flat(),
  );
  expect(transitions.filter((t) => !taken.has(t.description)).map((t) => t.description)).toEqual(
    [],
  );
  // No snapshot rests in nextTurn; that its branches were taken shows that it was reached.
  expect(nodes.map(({ id }) => id).filter((id) => !entered.has(id))).toEqual(['nim.nextTurn']);
});

test.each([
  [{ type: 'JUMP', to: { ...computerFirst, moves: [] } }],
  [{ type: 'RESTART', setup: computerFirst }],
])('%j drops a move that was planned', (event) => {
  const { actor, wait, context } = begin(youFirst);
  actor.send({ type: 'PLAN', move: { row: 2, count: 7 } });
  actor.send(event);
  wait(1000);
  expect(context().moves).toEqual([{ row: expect.any(Number), count: 1 }]);
});
