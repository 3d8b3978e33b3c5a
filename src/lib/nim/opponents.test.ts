import { after, movesFrom, moverWins, positionsWithin, winsBySearch } from '$tests/oracle';
import { expect, test } from 'vitest';
import { opponents as strategies } from './opponents';
import { pick, randomFrom } from './random';
import { positionOf } from './rules';

const countersLeft = (rows) => rows.reduce((a, b) => a + b);
const opponents = Object.fromEntries(
  Object.entries(strategies).map(([name, choose]) => [
    name,
    (rows, random) => choose(positionOf(rows), random),
  ]),
);

const playable = positionsWithin([3, 5, 7]).filter((rows) => countersLeft(rows) > 0);

/** Everything Perfect can do here: these draws reach each of up to three choices. */
const perfectChoices = (rows) => [
  ...new Map(
    [0, 0.5, 0.99].map((draw) => opponents.perfect(rows, () => draw)).map((m) => [m.row, m]),
  ).values(),
];

test('Perfect varies among all winning moves, and otherwise takes one from any row', () => {
  for (const rows of playable) {
    expect(perfectChoices(rows)).toEqual(
      moverWins(rows) ? winsBySearch(rows) : movesFrom(rows).filter(({ count }) => count === 1),
    );
  }
});

test('Perfect moving first loses no line of play', () => {
  const alwaysWins = (rows) =>
    countersLeft(rows) > 0 &&
    perfectChoices(rows)
      .map((move) => after(rows, move))
      .every((left) => movesFrom(left).every((reply) => alwaysWins(after(left, reply))));
  expect(alwaysWins([3, 5, 7])).toBe(true);
});

test('the tutor never misses a win, and when it is losing plays every legal move', () => {
  const random = randomFrom(4);
  for (const rows of playable) {
    const played = Array.from({ length: 200 }, () => JSON.stringify(opponents.tutor(rows, random)));
    const expected = moverWins(rows) ? winsBySearch(rows) : movesFrom(rows);
    expect(new Set(played)).toEqual(new Set(expected.map((move) => JSON.stringify(move))));
  }
});

test('Beginner takes one counter from the first row that has any', () => {
  for (const rows of playable) expect(opponents.beginner(rows)).toEqual(movesFrom(rows)[0]);
});

test('Casual plays only legal moves, and every one of them', () => {
  const random = randomFrom(1);
  for (const rows of playable) {
    const played = Array.from({ length: 400 }, () =>
      JSON.stringify(opponents.casual(rows, random)),
    );
    expect(new Set(played)).toEqual(new Set(movesFrom(rows).map((move) => JSON.stringify(move))));
  }
});

test('Casual opens well 60% of the time: half on purpose, and 3 in 15 of the rest by luck', () => {
  const random = randomFrom(2);
  const openings = Array.from({ length: 10_000 }, () => opponents.casual([3, 5, 7], random));
  const good = openings.filter((move) => !moverWins(after([3, 5, 7], move)));
  expect(good.length / openings.length).toBeCloseTo(0.6, 1.5);
});

test('someone who guesses until six counters remain wins about half against Casual', () => {
  const random = randomFrom(3);
  const guesser = (rows) =>
    pick(countersLeft(rows) <= 6 && moverWins(rows) ? winsBySearch(rows) : movesFrom(rows), random);
  let wins = 0;
  for (let game = 0; game < 4000; game++) {
    let rows = [3, 5, 7];
    let moves = 0;
    while (countersLeft(rows) > 0) {
      rows = after(rows, moves++ % 2 ? opponents.casual(rows, random) : guesser(rows));
    }
    wins += moves % 2;
  }
  expect(wins / 4000).toBeGreaterThan(0.42);
  expect(wins / 4000).toBeLessThan(0.58);
});
