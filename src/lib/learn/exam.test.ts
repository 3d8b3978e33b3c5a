import { opponents } from '$lib/nim/opponents';
import { pick, randomFrom } from '$lib/nim/random';
import { positionOf, rowSizes } from '$lib/nim/rules';
import { openCourse } from '$tests/course';
import { after, movesFrom, moverWins, winsBySearch } from '$tests/oracle';
import { expect, test } from 'vitest';
import { testPositions } from './exam';
import { SHAPES } from './shapes';

const TRIES = 10_000;
const tests = Array.from({ length: TRIES }, (_, seed) => testPositions(seed).map(rowSizes));

test('one is paired, one has a row of 8 or more, and in one no single take wins', () => {
  const pairedAt = new Set();
  for (const positions of tests.slice(0, 1000)) {
    const winnable = positions.filter((rows) => moverWins(rows));
    expect(winnable).toHaveLength(2);
    expect(winnable.some((rows) => Math.max(...rows) >= 8)).toBe(true);
    expect(winnable.some((rows) => winsBySearch(rows).every(({ count }) => count > 1))).toBe(true);
    pairedAt.add(positions.findIndex((rows) => !moverWins(rows)));
  }
  expect(pairedAt.size).toBe(3);
  expect(new Set(tests.map(String)).size).toBeGreaterThan(TRIES * 0.99);
});

/** The three questions as the recap words them, by counting bundles. It never uses xor. */
function byTheMethod(rows) {
  const bundlesIn = (left) => [8, 4, 2, 1].filter((size) => left >= size && ((left -= size), true));
  const alone = (some) =>
    [8, 4, 2, 1].filter((size) => some.flatMap(bundlesIn).filter((one) => one === size).length % 2);
  const [biggest] = alone(rows);
  if (!biggest) return;
  const row = rows.findIndex((size) => bundlesIn(size).includes(biggest));
  return {
    row,
    count: alone(rows.toSpliced(row, 1)).reduce((left, size) => left - size, rows[row]),
  };
}

function known(rows) {
  const left = rows.filter(Boolean).sort((a, b) => a - b);
  return left.every((size, at) => size === left[at ^ 1]) || SHAPES.includes(left.join('-'));
}

const coin = (_, random) => random() < 0.5;
const PLAYERS = {
  method: { first: (rows) => Boolean(byTheMethod(rows)), move: byTheMethod },
  random: { first: coin, move: (rows, random) => pick(movesFrom(rows), random) },
  'always one': { first: coin, move: (rows, random) => pick(movesFrom(rows, 1), random) },
  shapes: {
    first: (rows, random) =>
      movesFrom(rows).some((move) => known(after(rows, move))) || coin(rows, random),
    move: (rows, random) =>
      movesFrom(rows).find((move) => known(after(rows, move))) ?? pick(movesFrom(rows), random),
  },
};

function passes({ first, move }) {
  const random = randomFrom(20);
  const wins = (rows) => {
    const reply = (left) => after(left, opponents.tutor(positionOf(left), random));
    if (first(rows, random) !== moverWins(rows)) return false;
    for (let left = moverWins(rows) ? rows : reply(rows); ; left = reply(left)) {
      left = after(left, move(left, random));
      if (moverWins(left)) return false;
      if (!left.some(Boolean)) return true;
    }
  };
  return tests.filter((positions) => positions.every(wins)).length;
}

test('a player who knows only the method always passes', () => {
  expect(passes(PLAYERS.method)).toBe(TRIES);
});

test.each(['random', 'always one', 'shapes'])('the %s player passes under 1% of tries', (name) => {
  expect(passes(PLAYERS[name])).toBeLessThan(TRIES / 100);
});

test('three wins pass at once, and no help is offered or given', () => {
  const course = openCourse('#step=test');
  const starts = [];
  for (let index = 0; index < 3; index++) {
    starts.push(course.rows());
    course.request({ type: 'SHOW_HOW' });
    course.request({ type: 'TOGGLE_BUNDLES' });
    expect([course.screen().showHow, course.screen().marks]).toEqual([undefined, undefined]);
    expect(course.labels()).toEqual(['Go first', 'Go second']);
    course.win();
    if (index < 2) course.press('Next');
  }
  expect([course.screen(), course.context().place]).toEqual([
    undefined,
    { kind: 'test', index: 3 },
  ]);
  expect(starts).toEqual(testPositions(openCourse('#step=test').context().seed).map(rowSizes));
});

test('a slip leads only to a new test or to the step that teaches it', () => {
  const course = openCourse('#step=test');
  course.win();
  course.press('Next');
  const rows = course.rows();
  course.press(moverWins(rows) ? 'Go second' : 'Go first');
  course.request({ type: 'TRY_AGAIN' });
  expect([course.labels(), course.screen().lesson.step]).toEqual([['New test'], 'who-starts']);
  course.press('New test');
  expect(course.context().place.index).toBe(0);

  course.press(moverWins(course.rows()) ? 'Go first' : 'Go second');
  course.take(movesFrom(course.rows()).find((move) => moverWins(after(course.rows(), move))));
  course.request({ type: 'TRY_AGAIN' });
  expect([course.labels(), course.screen().lesson.step]).toEqual([['New test'], 'method']);
});
