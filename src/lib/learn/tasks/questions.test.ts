import { openCourse } from '$tests/course';
import { expect, test } from 'vitest';

const task = (course) => course.actor.getSnapshot().children.task.getSnapshot();
const answer = (course, value = 0) => course.request({ type: 'ANSWER', value });
const toggle = (course, value) => course.request({ type: 'TOGGLE_SIZE', value });
const outcomes = (course) => Object.values(course.context().outcomes);

/** 7/4/6, with no question answered for the learner. */
const UNAIDED = '#step=pair-up&part=3';

test('a worked example is read, then watched through all three questions, then taken', () => {
  const course = openCourse('#step=method');
  const seen = ['CONTINUE', 'CONTINUE', 'CONTINUE', 'CONTINUE', 'TAKE'].map((type) => {
    const { value } = task(course);
    course.request({ type });
    return value;
  });
  expect(seen).toEqual(['introducing', 'watching', 'watching', 'watching', 'taking']);
  expect(course.rows()).toEqual([1, 3, 2]);
  expect(outcomes(course)).toEqual(['first-try']);
});

test('the learner takes over after the questions that are answered for them', () => {
  const course = openCourse('#step=pair-up&part=2');
  expect(task(course).value).toBe('watching');
  course.request({ type: 'CONTINUE' });
  expect(task(course)).toMatchObject({ value: 'answering', context: { question: 2 } });
});

test('the move is made in the row that the learner chose', () => {
  const course = openCourse(UNAIDED);
  answer(course, 4);
  expect(task(course).context.row).toBe(0);
  answer(course, 1);
  toggle(course, 1);
  answer(course);
  course.request({ type: 'TAKE' });
  expect(course.rows()).toEqual([7, 1, 6]);
});

test('a wrong answer is explained and asked again, and counts as a slip', () => {
  const course = openCourse(UNAIDED);
  answer(course, 2);
  expect(task(course).context).toMatchObject({
    question: 1,
    fault: 'Two rows have a 2, so each 2 has a partner.',
  });
  answer(course, 4);
  expect(task(course).context).toMatchObject({ question: 2, fault: undefined });
  expect(course.context().efforts[UNAIDED]).toEqual({ slipped: true });
});

test('a size is switched on and off, leaving the others as they were', () => {
  const course = openCourse(UNAIDED);
  for (const value of [4, 0]) answer(course, value);
  const kept = [4, 2, 4].map((size) => (toggle(course, size), task(course).context.kept));
  expect(kept).toEqual([[4], [4, 2], [2]]);
});

test('Show me how answers one question, and counts as help', () => {
  const course = openCourse(UNAIDED);
  answer(course, 4);
  course.press('Show me how');
  expect(task(course).value).toBe('watching');
  course.request({ type: 'CONTINUE' });
  expect(task(course)).toMatchObject({ value: 'answering', context: { question: 3, row: 0 } });
  expect(course.context().efforts[UNAIDED]).toEqual({ helped: true });
});

test('the third answer must be exactly the sizes with no partner', () => {
  const course = openCourse('#step=eights&part=2');
  for (const label of ['2', 'Row 1', '4', 'Keep 4']) course.press(label);
  expect(course.screen().note).toBe(
    'Only one other row has a 1, so it has no partner. Keep a 1 too.',
  );
  for (const label of ['1', '8', 'Keep 13']) course.press(label);
  expect(course.screen().note).toContain('Do not keep an 8.');
  for (const label of ['8', 'Keep 5']) course.press(label);
  expect(course.screen().scene.selection).toEqual({ row: 0, count: 1 });
});
