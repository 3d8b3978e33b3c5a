import { openCourse } from '$tests/course';
import { expect, test } from 'vitest';

test('a computer that moves first waits for Start', () => {
  const course = openCourse('#step=copy');
  course.take({ row: 0, count: 1 });
  expect([course.screen().headline, course.rows()]).toEqual(['Computer moves first', [3, 3]]);
  course.press('Start');
  expect(course.screen().scene.moves).toHaveLength(1);
});

test('a simple slip is answered and explained, the table holds still, and Try again takes it back', () => {
  const course = openCourse('#step=make-equal');
  course.take({ row: 1, count: 1 });
  course.take({ row: 0, count: 1 });
  expect(course.rows()).toEqual([2, 2]);
  expect(course.screen()).toMatchObject({
    headline: 'Not quite',
    note: 'That let the computer take 2 from row 2. It left two equal rows, so it can copy every move.',
    marks: undefined,
  });
  course.press('Try again');
  expect(course.rows()).toEqual([2, 5]);
});

test('a slip that needs bundles stays on the table, with the bundles judged', () => {
  const course = openCourse('#rows=3,5,7');
  course.press('Go first');
  course.take({ row: 2, count: 3 });
  expect(course.rows()).toEqual([3, 5, 4]);
  expect(course.screen()).toMatchObject({
    note: expect.stringMatching(/^Now a 2 has no partner/),
    marks: { judged: true },
  });
  course.press('Try again');
  expect(course.rows()).toEqual([3, 5, 7]);
});

test.each([
  ['2,2', 'Go first', 'Go second here. The table has two equal rows'],
  ['2,4,6', 'Go first', 'Go second here. The table is paired'],
  ['2,3', 'Go second', 'Go first here: the first player can leave two equal rows.'],
  ['3,5,7', 'Go second', 'Go first here: a 1 has no partner'],
  ['4', 'Go second', 'Go first here: one move takes every counter.'],
])('at %s, %s is the wrong side, and the question is asked again', (rows, side, why) => {
  const course = openCourse(`#rows=${rows}`);
  course.press(side);
  expect([`${course.rows()}`, course.screen().note]).toEqual([rows, expect.stringContaining(why)]);
  course.press('Try again');
  expect(course.labels()).toEqual(['Go first', 'Go second']);
});

test('Restart asks for the side again', () => {
  const course = openCourse('#rows=3,3');
  course.press('Go second');
  course.press('Restart');
  expect([course.screen().headline, course.rows()]).toEqual(['Who should start?', [3, 3]]);
});
