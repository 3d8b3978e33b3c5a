import { openCourse } from '$tests/course';
import { explainWins } from '$lib/explain/reasons';
import { positionOf } from '$lib/nim/rules';
import { moverWins, positionsWithin } from '$tests/oracle';
import { expect, test } from 'vitest';

test('a computer that moves first waits for Start', () => {
  const course = openCourse('#step=copy');
  course.take({ row: 0, count: 1 });
  expect([course.screen().headline, course.rows()]).toEqual(['The computer starts', [2, 2]]);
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
  ['3,5,7', 'Go second', 'pair the table: a 1 has no partner'],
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

test('Show me how answers the three questions on one screen, then lifts the move, and counts as help', () => {
  const course = openCourse('#step=beat-perfect');
  course.select({ row: 2, count: 7 });
  course.press('Show me how');
  expect(selection(course)).toBeNull();
  expect(course.screen().questions).toHaveLength(3);
  course.press('Back to the table');
  expect([task(course).value, selection(course)]).toEqual(['playing', { row: 0, count: 1 }]);
  expect(course.context().effort.helped).toBe(true);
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
  expect(course.context().effort.helped).toBe(true);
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
  course.actor.send({ type: 'PRESS', event: { type: 'TAKE' } });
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

test.each([Infinity, 2])('taking at most %d, Show me how names the answer key’s move', (most) => {
  for (const rows of positionsWithin([3, 4, 5]).filter((rows) => moverWins(rows, most))) {
    const course = openCourse(`#rows=${rows}${most < Infinity ? `&most=${most}` : ''}`);
    for (const label of ['Go first', 'Show me how']) course.press(label);
    if (course.labels().includes('Back to the table')) course.press('Back to the table');
    const { marked, scene } = course.screen();
    expect(marked ?? scene.selection).toEqual(explainWins(positionOf(rows, most))[0].move);
  }
});

test('with a limit, a slip names the groups that are set aside', () => {
  const course = openCourse('#rows=1,5&most=2');
  course.press('Go second');
  expect(course.screen().note).toContain('without their groups of 3, the rows hold 1 and 2');
});

test('ticks and crosses are live in the first games, but never answer who should start', () => {
  const course = openCourse('#step=who-starts');
  expect(course.screen().marks).toEqual({});
  course.press('Go second');
  expect(course.screen().marks).toEqual({ judged: true });
  expect(openCourse('#step=beat-perfect').screen().marks).toEqual({ judged: true });
  expect(openCourse('#step=beat-perfect&part=2').screen().marks).toBeUndefined();
});

test('trying the shapes, help and slips speak of shapes alone, and the win leads on', () => {
  const course = openCourse('#step=shapes&part=2');
  course.take({ row: 2, count: 3 });
  expect(course.screen()).toMatchObject({
    marks: undefined,
    note: expect.stringMatching(/^You left 3\/4\/5, which is not one of the shapes/),
  });
  for (const label of ['Try again', 'Show me how']) course.press(label);
  expect(course.screen().note).toBe('Take 1 from row 1. That leaves 2/5/7.');
  course.win();
  expect(course.screen().exits).toEqual([
    { label: 'Play the game' },
    { label: 'Why it works', to: { kind: 'course', step: 'copy', index: 0 } },
  ]);
});
