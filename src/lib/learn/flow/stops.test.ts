import { writeLink } from '$lib/links/learn';
import { openCourse } from '$tests/course';
import { expect, test } from 'vitest';
import { STEPS } from '../course/steps';
import { stopsIn, whereIn } from './stops';

const SET = '#rows=1,2&rows=2,2&rows=4';
const titles = (course, flag) =>
  stopsIn(course.snapshot()).flatMap((stop) => (stop[flag] ? stop.title : []));

const at = (name) => STEPS.findIndex((step) => step.name === name);
const count = (index) => `Step ${index + 1} of ${STEPS.length + 1}`;

test.each([
  ['#step=take-all', { title: 'Take the last one', count: count(0) }, ['Take the last one']],
  [
    '#step=bundles&part=2',
    { title: 'Split a row (2/2)', count: count(at('bundles')) },
    ['Split a row'],
  ],
  ['#step=test', { title: 'The test (1/3)', count: count(STEPS.length) }, ['The test']],
  ['#step=recap', { title: 'Recap' }, ['Recap']],
  ['#step=shapes', { title: 'The short way' }, ['The short way']],
  [`${SET}&position=2`, { title: 'Position 2 of 3' }, ['Position 2']],
  [`${SET}&position=end`, { title: 'End of the set' }, []],
])('%s is called %j', (link, where, current) => {
  const course = openCourse(link);
  expect([whereIn(course.snapshot()), titles(course, 'current')]).toEqual([where, current]);
});

test('each stop leads to the beginning of its step, and the test follows the last', () => {
  const stops = stopsIn(openCourse('#step=bundles&part=2').snapshot());
  expect(stops[at('bundles')].place).toEqual({ kind: 'course', step: 'bundles', index: 0 });
  expect(stops[STEPS.length]).toMatchObject({
    place: { kind: 'test' },
    chapter: 'Any table',
  });
});

test('a step is done only when every part of it is', () => {
  const course = openCourse('#step=bundles');
  const done = [1, 2].map(() => {
    course.solve();
    course.press('Next');
    return titles(course, 'done');
  });
  expect(done).toEqual([[], ['Split a row']]);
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
  expect(stopsIn(course.snapshot()).map(({ place }) => place.index)).toEqual([0, 1, 2]);
});

test.each([
  ['#step=eights&part=2', 'Eights'],
  ['#step=test', 'The test'],
])('after a press in %s, other places mark “%s” as yours, and lead to that part', (link, title) => {
  const course = openCourse(link);
  course.select({ row: 0, count: 1 });
  expect(titles(course, 'yours')).toEqual([]);
  for (const other of ['#step=recap', '#step=copy', '#step=eights']) {
    course.open(other);
    const yours = stopsIn(course.snapshot()).filter(({ yours }) => yours);
    expect(yours.map((stop) => [stop.title, writeLink(stop.place)])).toEqual([[title, link]]);
  }
});
