import { openCourse } from '$tests/course';
import { moverWins } from '$tests/oracle';
import { expect, test } from 'vitest';

const SET = '#rows=1,2&rows=2,2&rows=4';

test('Next goes through each part of each step, and every part has its own link', () => {
  const course = openCourse('#step=beat-perfect');
  course.win();
  course.press('Next');
  expect(course.link()).toBe('#step=beat-perfect&part=2');
  expect(openCourse(course.link()).screen().note).toBe(course.screen().note);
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

test.each([
  ['#practice=classic', 'SKIP'],
  ['#step=test', 'RETAKE'],
])('in %s, a slip does not follow the learner to a new position', (link, type) => {
  const course = openCourse(link);
  const rows = course.rows();
  course.press(moverWins(rows) ? 'Go second' : 'Go first');
  expect(course.screen().verdict).toBe('wrong');
  course.request({ type });
  expect([course.link(), course.context().effort]).toEqual([link, {}]);
  expect(course.rows()).not.toEqual(rows);
});

test('a test in hand outlasts a visit to another place, and its last win marks it as passed', () => {
  const course = openCourse('#step=test');
  for (const rows of course.context().visit.test.tables) {
    expect([course.rows(), course.context().done]).toEqual([rows, []]);
    course.win();
    for (const link of ['#step=recap', '#step=test']) course.open(link);
  }
  expect([course.screen(), course.context().done]).toEqual([undefined, ['#step=test']]);
  course.open('');
  expect(course.link()).toBe('#step=recap');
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

test('quick presses of different sizes all count while a row is split, and a doubled one does not', () => {
  const course = openCourse('#step=bundles&part=2');
  for (const value of [4, 4, 1])
    course.actor.send({ type: 'PRESS', event: { type: 'ANSWER', value } });
  expect(course.context().effort).toEqual({ begun: true, skipped: false, solved: true });
});
