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

test('the same move again keeps what could be redone, and a deal does not', () => {
  const game = '#rows=3,5,7&seats=person,person';
  const { study, clock } = open(`${game}&moves=1from1,1from2&at=0`);
  take(study, { row: 0, count: 1 });
  pass(clock);
  expect(linkOf(study)).toBe(`${game}&moves=1from1,1from2&at=1`);
  study.send({ type: 'RESTART', setup: study.getSnapshot().context.timeline });
  expect(linkOf(study)).toBe(game);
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
  [{ type: 'EDIT_SET', change: { positions: 'a) 3, 4.\n1 & 2!', limit: '2', helpOff: true } }],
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
  expect(linkOf(study)).toBe('#help=off&rows=3&seats=person,person&moves=1from1');
  study.send({ type: 'SELECT', move: { row: 0, count: 2 } });
  study.send({ type: 'TAKE' });
  pass(clock);
  expect(study.getSnapshot().value.verdicts).toBe('shown');
});

const valueOf = (study) => study.getSnapshot().value;
const take = (study, move) => {
  study.send({ type: 'SELECT', move });
  study.send({ type: 'TAKE' });
};

test('before any link, the table is the usual game with nothing to undo', () => {
  const study = createActor(studyMachine, { input: { seed: 1 } }).start();
  expect(valueOf(study)).toEqual({
    timeline: 'playing',
    keeping: 'free',
    verdicts: 'hidden',
    view: 'page',
  });
  expect(linkOf(study)).toBe('#rows=3,5,7&seats=person,perfect');
  expect(study.getSnapshot().can({ type: 'UNDO' })).toBe(false);
});

test('a plain link puts away the review, the verdicts and Table only', () => {
  const { study } = open(`${SLIPS}&review&view=table&stray`);
  expect(valueOf(study)).toEqual({
    timeline: 'reviewing',
    keeping: 'kept',
    verdicts: 'shown',
    view: 'tableOnly',
  });
  study.send({ type: 'OPEN', ...readLink(SLIPS) });
  expect(valueOf(study)).toEqual({
    timeline: 'rewound',
    keeping: 'free',
    verdicts: 'hidden',
    view: 'page',
  });
});

test.each([
  ['review', 0],
  ['review=last', 1],
  ['at=1&review=here', 1],
])('%s opens the game just before the slip at index %i', (part, at) => {
  const { study, game } = open(`${SLIPS}&${part}`);
  expect(linkOf(study)).toBe(`${SLIPS}&at=${at}&review=here`);
  expect(game.getSnapshot().context.moves).toHaveLength(at);
});

test('Undo, Redo, a jump and a review each move the game to their place', () => {
  const { study, game } = open(SLIPS);
  const events = [
    { type: 'UNDO' },
    { type: 'GO_TO', at: 0 },
    { type: 'REDO' },
    { type: 'REVIEW', at: 2 },
  ];
  const seen = events.map((event) => {
    study.send(event);
    return [game.getSnapshot().context.moves.length, valueOf(study).timeline];
  });
  expect(seen).toEqual([
    [2, 'rewound'],
    [0, 'rewound'],
    [1, 'rewound'],
    [2, 'reviewing'],
  ]);
});

test('closing a review keeps its place and its verdicts', () => {
  const { study } = open(`${SLIPS}&review`);
  study.send({ type: 'DISMISS' });
  expect(linkOf(study)).toBe(`${SLIPS}&at=0&judged`);
});

test('a move or a deal ends the review and hides the verdicts', () => {
  const acts = [
    (study) => take(study, { row: 0, count: 1 }),
    (study) => study.send({ type: 'RESTART', setup: study.getSnapshot().context.timeline }),
  ];
  for (const act of acts) {
    const { study } = open(`${SLIPS}&review`);
    act(study);
    expect(valueOf(study)).toMatchObject({ timeline: 'playing', verdicts: 'hidden' });
  }
});

test('a finished game needs no “judged” in its link, until it is rewound', () => {
  const link = '#rows=2&seats=person,person&moves=1from1,1from1';
  const { study } = open(`${link}&judged`);
  expect(linkOf(study)).toBe(link);
  study.send({ type: 'UNDO' });
  expect(linkOf(study)).toBe(`${link}&at=1&judged`);
});

test('with help off, a finished game may still be reviewed', () => {
  const { study } = open('#rows=2&moves=1from1,1from1&review&help=off');
  expect(valueOf(study)).toMatchObject({ timeline: 'reviewing', verdicts: 'shown' });
});

test('bundles and Table only can be switched on and off', () => {
  const { study } = open(SLIPS);
  for (const type of ['TOGGLE_BUNDLES', 'SHOW_TABLE_ONLY']) study.send({ type });
  expect(linkOf(study)).toBe(`${SLIPS}&balance&view=table`);
  for (const type of ['TOGGLE_BUNDLES', 'SHOW_PAGE']) study.send({ type });
  expect(linkOf(study)).toBe(`${SLIPS}&keep`);
});

test('a selection can be cleared', () => {
  const { study, game } = open(SLIPS);
  study.send({ type: 'SELECT', move: { row: 0, count: 1 } });
  study.send({ type: 'CLEAR' });
  expect(game.getSnapshot().context.selection).toBeNull();
});

test('a person’s move in the new game lets go of the replaced one', () => {
  const { study, clock } = open(SLIPS);
  study.send({ type: 'RESTART', setup: study.getSnapshot().context.timeline });
  take(study, { row: 0, count: 1 });
  pass(clock);
  study.send({ type: 'UNDO' });
  expect(study.getSnapshot().can({ type: 'UNDO' })).toBe(false);
});
