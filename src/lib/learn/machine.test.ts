import { openCourse } from '$tests/course';
import { moverWins } from '$tests/oracle';
import { expect, test } from 'vitest';
import { effortIn } from './machine';
import { resultsOf } from './results';

const SET = '#rows=1,2&rows=2,2&rows=4';

test('Next goes through each part of each step, and every part has its own link', () => {
  const course = openCourse('#step=beat-perfect');
  course.win();
  course.press('Next');
  expect(course.link()).toBe('#step=beat-perfect&part=2');
  expect(openCourse(course.link()).screen().say).toBe(course.screen().say);
});

test('a doubled press acts once, and a selection ends the wait', () => {
  const { actor, clock, context, select } = openCourse(SET);
  const skip = () => actor.send({ type: 'PRESS', event: { type: 'SKIP' } });
  skip();
  clock.increment(300);
  skip();
  expect(context().place.index).toBe(1);
  select({ row: 0, count: 1 });
  skip();
  expect(context().place.index).toBe(2);
});

test('each task keeps its first outcome, and leaving it does not hide a slip', () => {
  const course = openCourse(SET);
  course.press('Go second');
  course.open(`${SET}&position=2`);
  course.press('Show bundles');
  course.win();
  course.press('Next');
  course.request({ type: 'SKIP' });
  expect(course.screen()).toBeUndefined();
  for (const position of [1, 1, 2, 3]) {
    course.open(`${SET}&position=${position}`);
    course.win();
  }
  expect(course.context().outcomes).toEqual({
    [SET]: 'slip',
    [`${SET}&position=2`]: 'help',
    [`${SET}&position=3`]: 'skipped',
  });
});

test('Practice deals new positions, and remembers the place in the course', () => {
  const course = openCourse('#step=copy');
  course.open('#practice=larger');
  const seen = new Set();
  for (let round = 0; round < 5; round++) {
    seen.add(`${course.rows()}`);
    course.request({ type: 'SKIP' });
  }
  expect(seen.size).toBe(5);
  expect(course.context().coursePlace).toMatchObject({ step: 'copy' });
});

test('the results name every outcome, as plain text', () => {
  const set = '#rows=1&rows=2&rows=3&rows=4&rows=5&rows=6,1&most=2';
  const course = openCourse(set);
  for (const before of [undefined, 'Go second', 'Show me how']) {
    if (before) course.press(before);
    if (course.labels().includes('Try again')) course.press('Try again');
    course.win();
    course.press('Next');
  }
  course.request({ type: 'SKIP' });
  course.press('Go second');
  expect(resultsOf(course.context(), course.context().place).text.split('\n')).toEqual([
    'Nim results. The last counter wins. Take at most 2. Help was on.',
    'Position 1 (1): First try',
    'Position 2 (2): After a slip',
    'Position 3 (3): With help',
    'Position 4 (4): Skipped',
    'Position 5 (5): Not finished',
    'Position 6 (6/1): Not yet tried',
    'Out of 6: 1 first try, 1 after a slip, 1 with help, 1 skipped, 1 not finished, 1 not yet tried.',
  ]);
});

test.each(['#rows=3,5,7', '#practice=larger', '#step=pair-up&part=3'])(
  '%s with help off offers and gives none',
  (link) => {
    const course = openCourse(`${link}&help=off`);
    const before = course.screen();
    for (const type of ['SHOW_HOW', 'TOGGLE_BUNDLES']) course.request({ type });
    const { showHow, showBundles, note, marks } = course.screen();
    expect([showHow, showBundles, note, marks]).toEqual([
      undefined,
      undefined,
      before.note,
      before.marks,
    ]);
  },
);

test('a solved task begins afresh, while an unfinished one keeps its slip', () => {
  const course = openCourse(SET);
  course.press('Go second');
  course.open(SET);
  expect(course.context().efforts[SET]).toEqual({ slipped: true });
  course.win();
  expect(course.screen().note).toContain('You did it after a slip.');
  course.open(SET);
  expect(course.context().efforts[SET]).toEqual({ replay: true });
  course.win();
  expect(course.screen().note).toContain('You did it again, with no slip.');
});

test.each([
  ['#practice=classic', 'SKIP'],
  ['#step=test', 'RETAKE'],
])('in %s, a slip does not follow the learner to a new position', (link, type) => {
  const course = openCourse(link);
  const rows = course.rows();
  course.press(moverWins(rows) ? 'Go second' : 'Go first');
  expect(effortIn(course.context())).toEqual({ slipped: true });
  course.request({ type });
  expect([course.link(), effortIn(course.context())]).toEqual([link, {}]);
  expect(course.rows()).not.toEqual(rows);
});

test('one seed gives all of a test’s tables, and the last win leads straight to the ending', () => {
  const course = openCourse('#step=test');
  const { seed } = course.context();
  for (const table of [1, 2, 3]) {
    expect(course.screen().say).toContain(`Table ${table} of 3.`);
    expect(course.context().seed).toBe(seed);
    course.win();
    if (table < 3) course.press('Next');
  }
  expect(course.actor.getSnapshot().value.task).toBe('ended');
  expect(Object.values(course.context().outcomes)).toEqual(Array(3).fill('first-try'));
});

test('a set is an aside, which leaves the place in the course as it was', () => {
  const course = openCourse('#step=copy');
  course.open(SET);
  expect(course.context().coursePlace).toEqual({ kind: 'course', step: 'copy', index: 0 });
});

test('a switch may be pressed twice at once', () => {
  const { actor, screen } = openCourse(SET);
  const pressed = [1, 2].map(() => {
    actor.send({ type: 'PRESS', event: { type: 'TOGGLE_BUNDLES' } });
    return Boolean(screen().marks);
  });
  expect(pressed).toEqual([true, false]);
});

test('only a first try is marked as good, and the total names only what happened', () => {
  const course = openCourse(`${SET}&help=off`);
  course.win();
  const { lines, total, text } = resultsOf(course.context(), course.context().place);
  expect(lines.map(({ good }) => good)).toEqual([true, false, false]);
  expect(total).toBe('Out of 3: 1 first try, 2 not yet tried.');
  expect(text).toContain('Help was off.');
});

test('quick presses of different sizes all count while a row is split, and a doubled one does not', () => {
  const course = openCourse('#step=bundles&part=2');
  for (const value of [4, 4, 2, 1])
    course.actor.send({ type: 'PRESS', event: { type: 'ANSWER', value } });
  expect(course.screen().note).toContain('on the first try');
});
