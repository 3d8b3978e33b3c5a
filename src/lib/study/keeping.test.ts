import { positionIn } from '$lib/game/setup';
import { readLink, writeLink } from '$lib/links/study';
import { legalMoves } from '$lib/nim/rules';
import { lines } from '$tests/lines';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { studyMachine } from './machine';
import { placeOf } from './place';
import { reviewPoint } from './review';

function open(link) {
  const clock = new SimulatedClock();
  const actor = createActor(studyMachine, { input: { seed: 1 }, clock }).start();
  const { place, problems } = readLink(link);
  expect(problems).toEqual([]);
  actor.send({ type: 'OPEN', place });
  const game = () => actor.getSnapshot().children.game.getSnapshot();
  return { actor, clock, game, place: () => placeOf(actor.getSnapshot()) };
}

const take = (move) => (move ? [{ type: 'SELECT', move }, { type: 'TAKE' }] : []);
const plain = (...types) => Object.fromEntries(types.map((type) => [type, () => [{ type }]]));

/** Every event that a person can cause. Each is given the place, the game and any number. */
const ACTS = {
  ...plain('UNDO', 'REDO', 'START_OVER', 'TOGGLE_KEEP', 'RESUME', 'CLEAR', 'JUDGE', 'DISMISS'),
  ...plain('TOGGLE_BUNDLES', 'SHOW_TABLE_ONLY', 'SHOW_PAGE'),
  GO_TO: ({ timeline }, _, any) => [{ type: 'GO_TO', at: any % (timeline.moves.length + 1) }],
  REVIEW: ({ timeline }) =>
    timeline.moves.length > 0 ? [{ type: 'REVIEW', at: reviewPoint(timeline, 'last') }] : [],
  EDIT_SET: () => [{ type: 'EDIT_SET', change: { positions: '1 2' } }],
  deal: ({ timeline }) => [{ type: 'RESTART', setup: timeline }],
  prepared: ({ timeline, prepared = timeline }) => take(prepared.moves[timeline.at]),
  other(_, game, any) {
    const moves = legalMoves(positionIn(game));
    return take(moves[any % moves.length]);
  },
  reload: () => [],
};

const keptIn = ({ kept, timeline, prepared = timeline }) => kept && prepared.moves;

test('kept moves never change, and the address gives back the table', () => {
  const names = fc.constantFrom(...Object.keys(ACTS), 'other', 'other', 'prepared');
  const acts = fc.array(fc.tuple(names, fc.nat(), fc.nat(4)), { maxLength: 25, size: 'max' });
  const seen = new Set();
  const property = fc.property(lines(3, 7), acts, (timeline, acts) => {
    let study = open(writeLink({ timeline, kept: true }));
    for (const [name, any, ticks] of acts) {
      const before = study.place();
      if (name === 'reload') study = open(writeLink(before));
      for (const event of ACTS[name](before, study.game().context, any)) study.actor.send(event);
      for (let tick = 0; tick < ticks; tick++) study.clock.increment(280);
      if (study.game().matches('committing')) study.clock.increment(200);

      const after = study.place();
      if (before.kept) expect(keptIn({ ...after, kept: true })).toEqual(keptIn(before));
      const reloaded = open(writeLink(after));
      const shown = ({ actor, game, place }) => {
        const { keeping, view } = actor.getSnapshot().value;
        const { timeline, prepared, review } = place();
        return [keeping, view, timeline, prepared, review, game().context.moves];
      };
      expect(shown(reloaded)).toEqual(shown(study));
      seen.add(`${study.actor.getSnapshot().value.keeping} ${after.review ?? ''}`);
    }
  });
  fc.assert(property, { seed: 38, numRuns: 200 });
  // Each of the three states, with a review and without.
  expect(seen.size).toBe(6);
});

const PREPARED = '#rows=3,5,7&seats=person,perfect&moves=1from1,1from2,1from3';

test('after Redo to the end of the kept moves, the computer waits', () => {
  const { actor, clock, game, place } = open(`${PREPARED}&at=2&keep`);
  actor.send({ type: 'REDO' });
  for (let tick = 0; tick < 4; tick++) clock.increment(280);
  expect([game().value, writeLink(place())]).toEqual([
    { computerThinking: 'waiting' },
    `${PREPARED}&keep`,
  ]);
});

test.each([
  ['&at=0&trip=4from3,1from1', '&at=0'],
  ['&at=2&trip=4from3&tripat=3', '&at=2'],
  ['&trip=1from1', ''],
])('the switch ends the side trip %s at its fork', (trip, fork) => {
  const { actor, clock, game, place } = open(PREPARED + trip);
  actor.send({ type: 'TOGGLE_KEEP' });
  for (let tick = 0; tick < 4; tick++) clock.increment(280);
  expect(writeLink(place())).toBe(PREPARED + fork);
  expect(game().context.moves).toHaveLength(place().timeline.at);
});

test('Undo brings back a replaced table only while no moves are kept', () => {
  const { actor, clock, place } = open(PREPARED);
  actor.send({ type: 'RESTART', setup: { ...place().timeline, seats: ['perfect', 'person'] } });
  for (let tick = 0; tick < 4; tick++) clock.increment(280);
  actor.send({ type: 'TOGGLE_KEEP' });
  expect(actor.getSnapshot().can({ type: 'UNDO' })).toBe(false);
  for (const type of ['TOGGLE_KEEP', 'UNDO']) actor.send({ type });
  expect(writeLink(place())).toBe(PREPARED);
});
