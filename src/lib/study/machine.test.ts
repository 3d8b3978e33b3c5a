import { DELAYS } from '$lib/game/machine';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { readLink, writeLink } from '$lib/links/study';
import { studyMachine } from './machine';
import { placeOf } from './place';

function open(link) {
  const clock = new SimulatedClock();
  const study = createActor(studyMachine, { input: { seed: 1 }, clock }).start();
  study.send({ type: 'OPEN', ...readLink(link) });
  return { study, clock, game: study.getSnapshot().children.game };
}

test('a new move drops what could be redone', () => {
  const { study } = open('#rows=3,5,7&moves=1from1,1from2');
  study.send({ type: 'UNDO' });
  study.send({ type: 'SELECT', move: { row: 2, count: 1 } });
  expect(study.getSnapshot().can({ type: 'REDO' })).toBe(true);
  study.send({ type: 'TAKE' });
  expect(study.getSnapshot().can({ type: 'REDO' })).toBe(false);
  expect(study.getSnapshot().context.timeline.moves).toEqual([{ row: 2, count: 1 }]);
});

test('brought back to its turn, the computer waits, in the same game actor', () => {
  const { study, game, clock } = open('#rows=3,5,7&moves=1from1,1from2');
  study.send({ type: 'GO_TO', at: 1 });
  clock.increment(DELAYS.think);
  expect(game.getSnapshot().value).toEqual({ computerThinking: 'waiting' });
  expect(study.getSnapshot().children.game).toBe(game);
});

const linkOf = (study) => writeLink(placeOf(study.getSnapshot()));
const pass = (clock) => [1, 2, 3, 4, 5].forEach(() => clock.increment(300));

test('a notice outlasts the computer’s move, and goes when a person acts', () => {
  const { study, clock } = open('#rows=7&most=two&seats=perfect,person');
  pass(clock);
  expect(study.getSnapshot().context.timeline.moves).toHaveLength(1);
  expect(study.getSnapshot().value.notice).toBe('shown');
  study.send({ type: 'RESTART', setup: study.getSnapshot().context.timeline });
  expect(study.getSnapshot().value.notice).toBe('none');
});

test.each([['person,person'], ['perfect,person']])(
  'one Undo brings back the game that a deal for %s replaced',
  (seats) => {
    const link = '#rows=3,5,7&seats=person,person&moves=1from1,1from2&at=1';
    const { study, clock } = open(link);
    const { start } = study.getSnapshot().context.timeline;
    for (let deals = 0; deals < 2; deals++) {
      study.send({ type: 'RESTART', setup: { start, seats: seats.split(',') } });
      pass(clock);
    }
    study.send({ type: 'UNDO' });
    expect(linkOf(study)).toBe(link);
  },
);

const SLIPS = '#rows=3,5,7&seats=person,person&moves=2from3,3from2,4from3';

test.each([
  [{ type: 'REVIEW', at: 1 }],
  [{ type: 'JUDGE' }],
  [{ type: 'SHOW_TABLE_ONLY' }],
  [{ type: 'EDIT_SET', draft: { positions: 'a) 3, 4.\n1 & 2!', limit: '2', helpOff: true } }],
])('a reload brings back what %j did', (event) => {
  const { study } = open(SLIPS);
  study.send(event);
  expect(linkOf(study)).not.toBe(SLIPS);
  const [before, reloaded] = [study, open(linkOf(study)).study].map((one) => one.getSnapshot());
  expect([reloaded.value, placeOf(reloaded)]).toEqual([
    before.value,
    { ...placeOf(before), from: expect.anything() },
  ]);
});

test('with help off there are no bundles, and no verdicts until the game ends', () => {
  const { study, clock } = open('#rows=3&seats=person,person&moves=1from1&review&balance&help=off');
  for (const type of ['JUDGE', 'TOGGLE_BUNDLES']) study.send({ type });
  expect(linkOf(study)).toBe('#rows=3&seats=person,person&moves=1from1&help=off');
  study.send({ type: 'SELECT', move: { row: 0, count: 2 } });
  study.send({ type: 'TAKE' });
  pass(clock);
  expect(study.getSnapshot().value.verdicts).toBe('shown');
});
