import { rowSizes } from '$lib/nim/rules';
import { after, movesFrom, moverWins, positionsWithin } from '$tests/oracle';
import { expect, test } from 'vitest';
import { LEVELS } from '$lib/links/learn';
import { practicePosition } from './practice';
import { SHAPES, STEPS } from './steps';

const tasks = STEPS.flatMap(({ name, tasks }) => tasks.map((task) => ({ name, ...task })));

test.each(tasks)('$name can be won from the learner’s side', ({ start, first }) => {
  const rows = rowSizes(start);
  expect(rows.some(Boolean)).toBe(true);
  if (first !== 'ask') expect(moverWins(rows)).toBe(first === 'you');
});

test.each(tasks)('$name has at most two short, plain sentences', ({ say, done }) => {
  for (const words of [say, done]) {
    expect(words.match(/[.?!]( |$)/g).length).toBeLessThanOrEqual(2);
    expect(words.length).toBeLessThanOrEqual(110);
    expect(words).not.toMatch(/xor|binary|nim-sum/i);
  }
});

test('released step names stay', () => {
  expect(STEPS.map(({ name }) => name)).toEqual(
    expect.arrayContaining(
      'take-all copy make-equal hidden-pair one-two-three set-the-trap bundles pair-up who-starts beat-perfect'.split(
        ' ',
      ),
    ),
  );
});

function isShape(rows) {
  const left = rows.filter(Boolean).toSorted();
  return (
    (left.length === 2 && left[0] === left[1]) || SHAPES.some((shape) => `${shape}` === `${left}`)
  );
}

test('a player who knows only the recap’s shapes beats every line from 3/5/7', () => {
  const wins = (rows) => {
    const results = movesFrom(rows).map((move) => after(rows, move));
    if (results.some((left) => !left.some(Boolean))) return true;
    const shapes = results.filter(isShape);
    return (
      shapes.length > 0 &&
      shapes.every((left) => movesFrom(left).every((reply) => wins(after(left, reply))))
    );
  };
  expect(wins([3, 5, 7])).toBe(true);
  for (const rows of positionsWithin([3, 5, 7]).slice(1))
    expect(isShape(rows)).toBe(!moverWins(rows));
});

test.each(Object.keys(LEVELS))(
  'practice at %s stays at its level, and is sometimes lost',
  (level) => {
    const sample = Array.from({ length: 300 }, (_, index) =>
      rowSizes(practicePosition(level, 5 + index)),
    );
    const longest = sample[0].map((_, row) => Math.max(...sample.map((rows) => rows[row])));
    expect(longest).toEqual(
      { 'two-rows': [7, 7], classic: [3, 5, 7], larger: [6, 7, 9, 11] }[level],
    );
    expect(sample.flat()).not.toContain(0);
    expect(sample.filter((rows) => !moverWins(rows)).length / 300).toBeCloseTo(1 / 3, 0.8);
  },
);
