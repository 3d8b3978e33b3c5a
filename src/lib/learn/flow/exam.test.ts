import { opponents } from '$lib/nim/opponents';
import { pick, randomFrom } from '$lib/nim/random';
import { positionOf, rowSizes } from '$lib/nim/rules';
import { openCourse } from '$tests/course';
import { after, movesFrom, moverWins, winsBySearch } from '$tests/oracle';
import { expect, test } from 'vitest';
import { testPositions } from '../exam/tables';
import { SHAPES } from '../tasks/shapes';

const TRIES = 10_000;
const tests = Array.from({ length: TRIES }, (_, seed) => testPositions(seed).map(rowSizes));

test('each test has both sorts of table, and each table is paired in about half of all tests', () => {
  const paired = tests.slice(0, 1000).map((tables) => tables.map((rows) => !moverWins(rows)));
  expect(paired.every((sorts) => new Set(sorts).size === 2)).toBe(true);
  for (const at of [0, 1, 2])
    expect(paired.filter((sorts) => sorts[at]).length / 1000).toBeCloseTo(0.5, 1);
  expect(new Set(tests.map(String)).size).toBeGreaterThan(TRIES * 0.99);
});

test('no table, nor what a winning move leaves, is a shape to learn by heart, and no single take wins', () => {
  const tables = tests.slice(0, 200).flat();
  const left = tables.flatMap((rows) => winsBySearch(rows).map((move) => after(rows, move)));
  const easy = [...tables, ...left]
    .map((rows) => rows.filter(Boolean))
    .filter(
      (rows) => new Set(rows).size < rows.length || (rows.length < 4 && Math.max(...rows) < 8),
    );
  expect(easy).toEqual([]);
  expect(tables.flatMap((rows) => winsBySearch(rows)).filter(({ count }) => count === 1)).toEqual(
    [],
  );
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
  return left.every((size, at) => size === left[at ^ 1]) || SHAPES.includes(left.join('/'));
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

test.each(['random', 'always one', 'shapes'])(
  'the %s player passes under 1% of tries @sweep',
  (name) => {
    expect(passes(PLAYERS[name])).toBeLessThan(TRIES / 100);
  },
);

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
  expect([course.screen(), course.snapshot().value]).toEqual([undefined, { test: 'passed' }]);
  expect(starts).toEqual(course.context().progress.test.tables);
});

test.each([...Array(8).keys()])(
  'a slip ends test %i, and shows the right answer on that very table',
  (seed) => {
    const course = openCourse('#step=test', seed);
    const start = course.rows();
    course.press(moverWins(start) ? 'Go second' : 'Go first');
    course.request({ type: 'TRY_AGAIN' });
    course.press('See the right answer');
    expect([course.rows(), course.labels()]).toEqual([start, ['New test']]);
    expect(course.screen().exits[1].to.step).toBe('who-starts');
    expect(course.screen().note).toMatch(moverWins(start) ? /Go first.*take \d/ : /go second/);
    course.press('New test');

    course.press(moverWins(course.rows()) ? 'Go first' : 'Go second');
    const rows = course.rows();
    course.take(movesFrom(rows).find((move) => moverWins(after(rows, move))));
    course.request({ type: 'TRY_AGAIN' });
    expect(course.screen().verdict).toBe('wrong');
    course.open('#step=test');
    expect(course.screen().headline).toBe('A slip here ended the test');
    expect(course.screen().exits[1].to.step).toBe('method');
    expect(course.screen().note).not.toMatch(/go first/i);
    const [, row, count] = /in row (\d): take (\d+)/.exec(course.screen().note);
    expect([
      course.rows(),
      course.screen().questions.length,
      course.context().progress.done,
    ]).toEqual([rows, 3, []]);
    expect(winsBySearch(rows)).toContainEqual({ row: row - 1, count: Number(count) });
  },
);

test.each([0, 1, 2, 3])('a look at Recap leaves the table of test %i as it was', (seed) => {
  const course = openCourse('#step=test', seed);
  course.press(moverWins(course.rows()) ? 'Go first' : 'Go second');
  course.take(winsBySearch(course.rows())[0]);
  const rows = course.rows();
  for (const link of ['#step=recap', '#step=test']) course.open(link);
  expect([course.rows(), course.labels()]).toEqual([rows, []]);
  course.win();
  course.press('Next');
  expect(course.rows()).toEqual(course.context().progress.test.tables[1]);
});

test('a game on a table that another tab has won does not hide a wrong side on the next', () => {
  const course = openCourse('#step=test');
  course.press(moverWins(course.rows()) ? 'Go first' : 'Go second');
  const { progress } = course.context();
  course.actor.send({
    type: 'RECALL',
    progress: { ...progress, test: { ...progress.test, won: 1 } },
  });
  course.press(moverWins(course.rows()) ? 'Go second' : 'Go first');
  course.press('See the right answer');
  expect(course.screen().exits[1].to.step).toBe('who-starts');
});
