import { openCourse } from '$tests/course';
import { expect, test } from 'vitest';
import { resultsOf } from './results';

const SET = '#rows=1,2&rows=2,2&rows=4';

test('Next goes through each part of each step, and every part has its own link', () => {
  const course = openCourse('#step=beat-perfect');
  course.win();
  course.press('Next');
  expect(course.link()).toBe('#step=beat-perfect&part=2');
  expect(openCourse(course.link()).screen().say).toBe(course.screen().say);
});

test('a link’s problems last until they are dismissed or the place changes', () => {
  for (const leave of [{ type: 'DISMISS' }, { type: 'NEXT' }]) {
    const course = openCourse('#step=nothing');
    expect(course.context().problems).toEqual(['There is no step called “nothing”.']);
    course.actor.send(leave);
    expect(course.context().problems).toEqual([]);
  }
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
