import { openCourse } from '$tests/course';
import { moverWins } from '$tests/oracle';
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

const task = (course) => course.actor.getSnapshot().children.task.getSnapshot();
const selection = (course) => task(course).children.game.getSnapshot().context.selection;

test('Show me how turns three pages, then lifts the move, and counts as help', () => {
  const course = openCourse('#step=beat-perfect');
  course.select({ row: 2, count: 7 });
  course.press('Show me how');
  expect(selection(course)).toBeNull();
  for (const page of [0, 1, 2]) {
    expect(task(course)).toMatchObject({ value: 'showingHow', context: { page } });
    course.request({ type: 'CONTINUE' });
  }
  expect([task(course).value, selection(course)]).toEqual(['playing', { row: 0, count: 1 }]);
  expect(course.context().efforts['#step=beat-perfect']).toEqual({ helped: true });
});

test('a move with a simple reason is told, but left for the learner to lift', () => {
  const course = openCourse('#step=make-equal');
  course.press('Show me how');
  expect([task(course).value, selection(course)]).toEqual(['playing', null]);
});

test('in play, bundles can be shown and hidden again, which counts as help', () => {
  const course = openCourse('#step=beat-perfect&part=2');
  const shown = [1, 2].map(() => {
    course.request({ type: 'TOGGLE_BUNDLES' });
    return task(course).context.showBundles;
  });
  expect(shown).toEqual([true, false]);
  expect(course.context().efforts['#step=beat-perfect&part=2']).toEqual({ helped: true });
});

test('a selection can be cleared', () => {
  const course = openCourse('#step=make-equal');
  course.select({ row: 1, count: 3 });
  course.request({ type: 'CLEAR' });
  expect(selection(course)).toBeNull();
});

test('there is no help on the computer’s turn', () => {
  const course = openCourse('#step=make-equal');
  course.select({ row: 1, count: 3 });
  course.actor.send({ type: 'TABLE', event: { type: 'TAKE' } });
  expect(task(course).can({ type: 'SHOW_HOW' })).toBe(false);
});

test('Try again takes back only the slip, and keeps the moves before it', () => {
  const course = openCourse('#rows=8,9');
  course.press('Go first');
  course.take({ row: 1, count: 1 });
  const before = course.rows();
  course.take({ row: before.indexOf(8), count: 8 });
  expect(course.screen().headline).toBe('Not quite');
  course.press('Try again');
  expect(course.rows()).toEqual(before);
});

test('the test gives no help, and no second try at the side', () => {
  const course = openCourse('#step=test');
  const allowed = (...types) => types.filter((type) => task(course).can({ type }));
  expect(allowed('SHOW_HOW', 'TOGGLE_BUNDLES', 'GO_FIRST')).toEqual(['GO_FIRST']);
  course.press(moverWins(course.rows()) ? 'Go second' : 'Go first');
  expect([task(course).value, allowed('TRY_AGAIN')]).toEqual(['wrongSide', []]);
});

test('where bundles are on show, even a simple slip is explained with them', () => {
  const course = openCourse('#rows=2,5');
  for (const label of ['Show bundles', 'Go first']) course.press(label);
  course.take({ row: 1, count: 2 });
  expect([course.rows(), course.screen().note]).toEqual([
    [2, 3],
    expect.stringContaining('a 1 has no partner'),
  ]);
});
