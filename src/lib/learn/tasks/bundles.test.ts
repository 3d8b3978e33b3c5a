import { openCourse } from '$tests/course';
import { expect, test } from 'vitest';

const task = (course) => course.actor.getSnapshot().children.task.getSnapshot();
const outcome = (course) => course.context().effort;

test('a row is split biggest first, and a wrong size is explained', () => {
  const course = openCourse('#step=bundles');
  course.press('2');
  expect(task(course).context).toMatchObject({
    loose: 6,
    fault: 'A bigger bundle fits in 6. Always make the biggest first.',
  });
  course.press('4');
  expect(task(course).context).toMatchObject({ loose: 2, fault: undefined });
  expect(course.context().progress.done).toEqual([]);
  course.press('2');
  expect(outcome(course)).toMatchObject({ slipped: true, solved: true });
});

test('pointing at a bundle that has a partner is a slip, and the learner looks again', () => {
  const course = openCourse('#step=partners');
  course.request({ type: 'ANSWER', value: 4 });
  expect(task(course)).toMatchObject({ value: 'looking', context: { wrong: 4 } });
  course.request({ type: 'ANSWER', value: 2 });
  expect(outcome(course)).toMatchObject({ slipped: true, solved: true });
});

test('two different legal moves must be tried before giving up on a paired table', () => {
  const course = openCourse('#step=why-it-works');
  const tryMove = (row, count) => {
    course.select({ row, count });
    course.request({ type: 'CONTINUE' });
    return task(course).value;
  };
  const tooFew = [tryMove(0, 1), tryMove(0, 1), tryMove(0, 4)];
  expect(tooFew).toEqual(['trying', 'trying', 'trying']);
  expect(tryMove(1, 1)).toBe('solved');
  expect(task(course).context.selection).toBeNull();
  expect(outcome(course).solved).toBe(true);
});

test('a move that is tried on a paired table can be put back', () => {
  const course = openCourse('#step=why-it-works');
  course.select({ row: 1, count: 2 });
  expect(task(course).context.selection).toEqual({ row: 1, count: 2 });
  course.request({ type: 'CLEAR' });
  expect(task(course).context.selection).toBeNull();
});
