import { openCourse } from '$tests/course';
import { moverWins } from '$tests/oracle';
import { RELEASED_RECORDS } from '$tests/released-records';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whereIn } from '../flow/stops';
import { webStorage } from './actor';

const KEY = 'nim-learn /';
const SET = '#rows=3,4,5&rows=1,2,3&rows=2,2';
const LINKS = [
  '',
  '#step=test',
  '#step=copy',
  '#step=recap',
  '#rows=1',
  SET,
  `${SET}&help=off`,
  `${SET}&position=end`,
];
const open = (link) => openCourse(link, 1, { storage: webStorage });
const clear = () => [localStorage, sessionStorage].forEach((storage) => storage.clear());

const asked = (course) => course.screen() && course.labels().includes('Go first');
const act = fc.oneof(
  fc.constantFrom(...LINKS).map((link) => (course) => course.open(link)),
  fc
    .constantFrom('NEXT', 'SKIP', 'RETAKE', 'START_AGAIN', 'GO_ON', 'START_AFRESH')
    .map((type) => (course) => course.actor.send({ type })),
  fc
    .string({ unit: 'binary' })
    .map((name) => (course) => course.actor.send({ type: 'SIGN', name })),
  fc.constantFrom(
    (course) => asked(course) && course.win(),
    (course) => asked(course) && course.press(moverWins(course.rows()) ? 'Go second' : 'Go first'),
    (course) => course.request({ type: 'SHOW_HOW' }),
  ),
);

test('every state that play can reach survives a write and a read', () => {
  const property = fc.property(
    fc.constantFrom(...LINKS),
    fc.array(act, { maxLength: 20, size: 'max' }),
    (link, acts) => {
      const course = open(link);
      for (const act of acts) act(course);
      const { progress, attempt } = course.context();
      const next = open(attempt.help ? course.link() : '#step=recap');
      next.actor.send({ type: 'GO_ON' });
      expect([next.context().progress, next.context().attempt]).toEqual([progress, attempt]);
      for (const { actor } of [course, next]) actor.stop();
    },
  );
  fc.assert(property.beforeEach(clear), { seed: 32, numRuns: 100 });
});

/** Every copy of `value` that has `junk` in the place of one of its parts. */
function spoiled(value, junk) {
  const inner = Object.entries(value instanceof Object ? value : {}).flatMap(([name, part]) =>
    spoiled(part, junk).map((one) => Object.assign(structuredClone(value), { [name]: one })),
  );
  return [junk, ...inner];
}

test('no JSON value, in any place of a record, hangs the chart or throws', () => {
  const { local, session } = RELEASED_RECORDS.slipped;
  const record = { ...JSON.parse(local), ...JSON.parse(session) };
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -1, max: 40 }));
  const property = fc.property(junk, fc.nat(), (junk, at) => {
    const records = spoiled(record, junk);
    for (const storage of [localStorage, sessionStorage])
      storage.setItem(KEY, JSON.stringify(records[at % records.length]));
    const course = open('');
    for (const link of ['#step=test', `${SET}&position=2`]) {
      course.open(link);
      course.actor.send({ type: 'GO_ON' });
      course.request({ type: asked(course) ? 'GO_FIRST' : 'RETAKE' });
      // The tab's copy and the device's may differ, and then the first press asks again.
      course.actor.send({ type: 'GO_ON' });
      expect([course.snapshot().status, whereIn(course.snapshot()).title]).toEqual([
        'active',
        expect.stringMatching(/^(The test|Position 2)/),
      ]);
    }
    course.actor.stop();
  });
  fc.assert(property.beforeEach(clear), { seed: 32, numRuns: 300 });
});
