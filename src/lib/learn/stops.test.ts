import { openCourse } from '$tests/course';
import { expect, test } from 'vitest';
import { stopsIn, whereWords } from './stops';

const SET = '#rows=1,2&rows=2,2&rows=4';
const titles = (course, flag) =>
  stopsIn(course.context()).flatMap((stop) => (stop[flag] ? stop.title : []));

test.each([
  ['#step=take-all', 'Pairs · Step 1 of 16', ['Take the last one']],
  ['#step=bundles&part=2', 'Bundles · Step 7 of 16 (2/3)', ['Split a row']],
  ['#step=test', 'The test · Step 16 of 16', ['The test']],
  ['#step=recap', 'Recap', ['Recap']],
  [`${SET}&position=2`, 'Position 2 of 3', ['Position 2']],
  [`${SET}&position=end`, 'The end', []],
])('%s is called “%s”', (link, words, current) => {
  const course = openCourse(link);
  expect([whereWords(course.context()), titles(course, 'current')]).toEqual([words, current]);
});

test('each stop leads to the beginning of its step, and the test is the last', () => {
  const stops = stopsIn(openCourse('#step=bundles&part=2').context());
  expect(stops[6]).toMatchObject({
    place: { kind: 'course', step: 'bundles', index: 0 },
    parts: 3,
  });
  expect(stops[15]).toMatchObject({ place: { kind: 'test', index: 0 }, chapter: 'Any table' });
});

test('a step is done only when every part of it is', () => {
  const course = openCourse('#step=bundles');
  const done = [1, 2, 3].map(() => {
    course.solve();
    course.press('Next');
    return titles(course, 'done');
  });
  expect(done).toEqual([[], [], ['Split a row']]);
});

test('the test is done only when its last table is won', () => {
  const course = openCourse('#step=test');
  const done = [1, 2, 3].map((table) => {
    if (table > 1) course.press('Next');
    course.win();
    return titles(course, 'done');
  });
  expect(done).toEqual([[], [], ['The test']]);
});

test('a set has a stop for each position, and a skipped one is not done', () => {
  const course = openCourse(SET);
  course.request({ type: 'SKIP' });
  course.win();
  expect(titles(course, 'done')).toEqual(['Position 2']);
  expect(stopsIn(course.context()).map(({ place }) => place.index)).toEqual([0, 1, 2]);
});
