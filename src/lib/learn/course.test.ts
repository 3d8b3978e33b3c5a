import { rowSizes } from '$lib/nim/rules';
import { openCourse } from '$tests/course';
import { rightAction } from '$tests/learner';
import { after, movesFrom, moverWins, positionsWithin } from '$tests/oracle';
import { expect, test } from 'vitest';
import { LEVELS } from '$lib/links/learn';
import { practicePosition } from './practice';
import { SHAPES } from './shapes';
import { STEPS } from './steps';
import { stopsIn } from './stops';

const tasks = STEPS.flatMap(({ name, tasks }) => tasks.map((task) => ({ name, ...task })));

test.each(tasks)('$name can be done from the learner’s side', ({ kind, start, first = 'you' }) => {
  const rows = rowSizes(start);
  if (kind === 'break') expect(moverWins(rows)).toBe(false);
  else if (kind === 'split') expect(rows).toHaveLength(1);
  else if (kind === 'spot' || first === 'ask') expect(rows.length).toBeGreaterThan(1);
  else expect(moverWins(rows)).toBe(first === 'you');
});

test.each(tasks)('$name has at most two short, plain sentences', ({ say, advice, done }) => {
  for (const words of [say, advice, done].filter(Boolean)) {
    expect(words.match(/[.?!]( |$)/g).length).toBeLessThanOrEqual(2);
    expect(words.length).toBeLessThanOrEqual(110);
    expect(words).not.toMatch(/xor|binary|nim-sum|\b(odd|even|column|balanced)\b/i);
  }
});

const links = STEPS.flatMap(({ name, tasks }) =>
  tasks.map((task, at) => ({ link: `#step=${name}${at ? `&part=${at + 1}` : ''}`, task })),
);

test('Next leads through every task to the test, and each step is marked as it is done', () => {
  const course = openCourse('');
  const done = () => stopsIn(course.context()).filter(({ done }) => done).length;
  for (const { link } of links) {
    expect([course.link(), done()]).toEqual([
      link,
      STEPS.findIndex(({ name }) => link.split('&')[0] === `#step=${name}`),
    ]);
    course.solve();
    course.press('Next');
  }
  expect([course.link(), done()]).toEqual(['#step=test', STEPS.length]);
});

function slip(course, { kind }) {
  const press = (label) => course.labels().includes(label) && course.press(label);
  press('Start');
  while (course.labels().includes('Next question')) course.press('Next question');
  if (kind !== 'win') {
    const { press: right } = rightAction(course.screen(), course.rows());
    const keepNothing = course.labels().find((label) => label === 'Keep 0');
    return course.press(keepNothing ?? course.labels().findLast((label) => !right.includes(label)));
  }
  if (course.labels().includes('Go first'))
    course.press(moverWins(course.rows()) ? 'Go second' : 'Go first');
  else {
    const wrong = movesFrom(course.rows()).find((move) => moverWins(after(course.rows(), move)));
    course.take(wrong);
  }
  course.press('Try again');
}

function help(course) {
  if (course.labels().includes('Start')) course.press('Start');
  while (!course.screen().showHow) course.press('Next question');
  course.press('Show me how');
  while (/^Next question|^Back to/.test(course.labels()[0])) course.press(course.labels()[0]);
}

// A task with nothing to get wrong has closing words that judge nothing.
const judged = links.filter(({ task }) => task.kind !== 'break' && task.answered !== 3);

test.each(judged)('$link ends with true words, however it went', ({ link, task }) => {
  const ways = [
    [[], 'on the first try'],
    [[slip], 'after a slip'],
  ];
  if (task.kind === 'win' || task.kind === 'questions')
    ways.push([[help], 'with help'], [[slip, help], 'after a slip, and with help']);
  for (const [detours, how] of ways) {
    const course = openCourse(link);
    for (const detour of detours) detour(course, task);
    // Leaving and coming back forgets nothing.
    course.open('#step=recap');
    course.open(link);
    course.solve();
    expect(course.screen().note).toBe(`You did it ${how}. ${task.done ?? ''}`.trim());
  }
});

test('the opening words go once the table has changed', () => {
  for (const { link, task } of links.filter(({ task }) => task.kind === 'win')) {
    const course = openCourse(link);
    expect(course.screen().say).toBe(task.say);
    course.win();
    expect(course.screen().say).toBe(task.advice);
  }
});

test('in Pairs, no slip or help speaks of bundles', () => {
  for (const { name } of STEPS.filter(({ chapter }) => chapter === 'Pairs')) {
    for (let seed = 0; seed < 4; seed++) {
      const course = openCourse(`#step=${name}`, seed);
      if (course.labels().includes('Start')) course.press('Start');
      while (course.rows().some(Boolean)) {
        const rows = course.rows();
        for (const move of movesFrom(rows).filter((move) => moverWins(after(rows, move)))) {
          course.take(move);
          expect(course.screen().note).not.toMatch(/bundle|partner|paired/);
          course.press('Try again');
        }
        course.press('Show me how');
        expect(course.screen().note).not.toMatch(/bundle|partner|paired/);
        course.take(course.screen().marked);
      }
    }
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
  return (left.length === 2 && left[0] === left[1]) || SHAPES.includes(left.join('-'));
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
