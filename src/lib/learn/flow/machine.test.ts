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

test.each([
  ['#step=beat-perfect&part=2', '#step=eights'],
  ['#step=whole-game', '#step=test'],
])('once %s is finished, the course goes on from %s', (link, next) => {
  const course = openCourse(link);
  course.solve();
  for (const link of ['#practice=larger', '']) course.open(link);
  expect(course.link()).toBe(next);
});

test('Practice deals new positions, and remembers the place in the course', () => {
  const course = openCourse('#step=copy');
  course.press('Start');
  course.open('#practice=larger');
  const seen = new Set();
  for (let round = 0; round < 5; round++) {
    seen.add(`${course.rows()}`);
    course.request({ type: 'SKIP' });
  }
  expect(seen.size).toBe(5);
  expect(course.context().progress.place).toBe('#step=copy');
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
  for (const rows of course.context().progress.test.tables) {
    expect([course.rows(), course.context().progress.done]).toEqual([rows, []]);
    course.win();
    for (const link of ['#step=recap', '#step=test']) course.open(link);
  }
  expect([course.screen(), course.context().progress.done]).toEqual([undefined, ['#step=test']]);
  course.open('');
  expect(course.link()).toBe('#step=recap');
});

test.each([SET, '#step=recap', '#step=shapes', '#step=shapes&part=2', '#practice=larger'])(
  'a visit to %s leaves the place in the course as it was',
  (link) => {
    const course = openCourse('#step=eights&part=2');
    course.select({ row: 0, count: 1 });
    course.open(link);
    if (course.screen()) course.win();
    course.open('');
    expect(course.link()).toBe('#step=eights&part=2');
  },
);

test.each([
  ['', 'copy'],
  ['#step=eights', 'eights'],
])('after “%s”, the short way leads to the step %s', (link, step) => {
  const course = openCourse(link);
  course.select({ row: 0, count: 1 });
  course.open('#step=shapes&part=2');
  course.win();
  expect(course.screen().exits[1].to).toMatchObject({ step });
});

test('the last step leads to the test in hand, or to a new one if that is over', () => {
  const course = openCourse('#step=test');
  const afterLastStep = () => {
    course.open('#step=whole-game');
    course.request({ type: 'NEXT' });
    return course.rows();
  };
  const first = course.rows();
  expect(afterLastStep()).toEqual(first);
  course.press(moverWins(first) ? 'Go second' : 'Go first');
  expect(afterLastStep()).not.toEqual(first);
  expect(course.labels()).toEqual(['Go first', 'Go second']);
});
