import { openCourse } from '$tests/course';
import { expect, test } from 'vitest';

const task = (course) => course.actor.getSnapshot().children.task.getSnapshot();
const press = (course, ...labels) => labels.forEach(course.press);

/** 7/4/6, with no question answered for the learner, and no bundles drawn. */
const UNAIDED = '#step=pair-up&part=3';

test('the worked example answers the three questions, and then shows the paired table', () => {
  const course = openCourse('#step=method');
  expect(course.screen().questions).toMatchObject([
    { answer: 'Size 4.' },
    { answer: 'Row 3.' },
    { answer: 'Size 1.' },
  ]);
  expect(course.screen().note).toBe('Without row 3, a 1 is left with no partner.');
  course.press('Show the move');
  expect(course.screen()).toMatchObject({
    scene: { selection: { row: 2, count: 3 } },
    marks: { judged: true },
    note: 'Row 3 keeps only the partner that was needed: a 1. So take the other 3.',
  });
  expect([course.labels(), course.context().progress.done]).toEqual([['Next'], ['#step=method']]);
});

test('an exercise that begins at the last question shows the first two, and dims the chosen row', () => {
  const { questions, coveredRow, marks } = openCourse('#step=pair-up').screen();
  expect(questions.map(({ answer }) => answer)).toEqual(['Size 4.', 'Row 2.', undefined]);
  expect([coveredRow, marks.ringed]).toEqual([1, [{ row: 1, size: 4 }]]);
});

test('a wrong last answer leaves the earlier answers on show, and the chosen row dimmed', () => {
  const course = openCourse('#step=pair-up');
  course.press('Nothing');
  const { questions, coveredRow, verdict } = course.screen();
  expect(questions.map(({ answer }) => answer)).toEqual(['Size 4.', 'Row 2.', undefined]);
  expect([coveredRow, verdict]).toEqual([1, 'wrong']);
});

test('the hardest case shows on the table that the row has enough', () => {
  const course = openCourse('#step=why-it-works&part=2');
  course.solve();
  const { headline, marks, scene } = course.screen();
  expect([headline, scene.selection]).toEqual(['4 is more than 2 + 1', { row: 2, count: 1 }]);
  expect(marks.ringed).toEqual([2, 1].map((size) => ({ row: 2, size })));
});

test('an answer that is given costs no press', () => {
  expect(task(openCourse('#step=pair-up')).value).toBe('needs');
});

test('each question is a state, and the move is made in the row that the learner chose', () => {
  const course = openCourse(UNAIDED);
  const seen = ['4', 'Row 2', '1', 'Done'].map(
    (label) => (course.press(label), task(course).value),
  );
  expect(seen).toEqual(['row', 'needs', 'needs', 'solved']);
  expect(course.screen()).toMatchObject({
    scene: { selection: { row: 1, count: 3 } },
    verdict: 'right',
    note: expect.stringContaining('They need a 1. Leave 1 in row 2: take 3.'),
  });
});

test('a wrong answer is explained, with bundles, and asked again', () => {
  const course = openCourse(UNAIDED);
  expect(course.screen().marks).toBeUndefined();
  course.press('2');
  expect(course.screen()).toMatchObject({
    verdict: 'wrong',
    note: 'Two rows have a 2, so each 2 has a partner.',
    marks: {},
  });
  course.press('4');
  expect(course.screen()).toMatchObject({ verdict: 'right', headline: 'Question 2 of 3' });
  expect(course.context().effort.slipped).toBe(true);
});

test('a size is switched on and off, leaving the others as they were', () => {
  const course = openCourse(UNAIDED);
  press(course, '4', 'Row 1');
  const needed = ['4', '2', '4'].map((size) => (course.press(size), task(course).context.needed));
  expect(needed).toEqual([[4], [4, 2], [2]]);
});

test('Show me how answers one question, and counts as help', () => {
  const course = openCourse(UNAIDED);
  press(course, '4', 'Show me how');
  expect(course.screen().questions[0].answer).toBe('Row 1.');
  course.press('Row 1');
  expect(course.screen().questions[0].answer).toBeUndefined();
  expect(course.context().effort.helped).toBe(true);
});

test('question 3 offers no answer by default, and takes exactly the sizes with no partner', () => {
  const course = openCourse('#step=eights&part=2');
  press(course, '2', 'Row 1');
  expect(course.screen().buttons.filter(({ primary, disabled }) => primary && !disabled)).toEqual(
    [],
  );
  course.press('Nothing');
  expect(course.screen().note).toContain('They need a 4.');
  press(course, '4', 'Done');
  expect(course.screen().note).toBe(
    'Only one other row has a 1, so it has no partner. They need a 1 too.',
  );
  course.press('8');
  expect(course.screen().verdict).toBeUndefined();
  press(course, '1', 'Done');
  expect(course.screen().note).toContain('They need no 8, so tap it again to switch it off.');
  press(course, '8', 'Done');
  expect(course.screen().note).toBe('They need a 4 and a 1. Leave 5 in row 1: take 1.');
});

test('“Nothing” is a choice of its own', () => {
  const course = openCourse('#step=pair-up&part=2');
  press(course, '2', 'Row 2', 'Nothing');
  expect(course.screen().note).toBe('They need nothing. Leave nothing in row 2: take 2.');
});
