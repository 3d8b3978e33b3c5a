import { openCourse } from '$tests/course';
import { expect, test } from 'vitest';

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
