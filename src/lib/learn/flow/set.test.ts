import { openCourse } from '$tests/course';
import { expect, test } from 'vitest';
import { noting, NO_ATTEMPT } from '../sets/attempts';
import { resultsOf } from '../sets/results';

const SET = '#rows=1,2&rows=2,2';
const results = (course) => resultsOf(course.context());

const ACTS = {
  win: (course) => course.win(),
  skip: (course) => course.request({ type: 'SKIP' }),
  slip: (course) => course.press('Go second'),
  help: (course) => course.press('Show bundles'),
  begin: (course) => course.press('Go first'),
  back: (course) => course.request({ type: 'GO_TO', index: 0 }),
};

test.each([
  ['', 'Not yet tried'],
  ['win', 'First try'],
  ['skip', 'Skipped'],
  ['skip back win', 'First try'],
  ['slip back win', 'After a slip'],
  ['slip skip back win', 'After a slip'],
  ['help win', 'With help'],
  ['slip back help win', 'After a slip, with help'],
  ['slip skip', 'Skipped after a slip'],
  ['slip', 'Not finished, after a slip'],
  ['begin', 'Not finished'],
  ['begin skip', 'Not finished'],
  ['skip back begin', 'Not finished'],
  ['slip back win back win', 'After a slip'],
  ['win back slip skip', 'First try'],
])('after “%s”, the result is “%s”', (acts, result) => {
  const course = openCourse(SET);
  for (const act of acts.split(' ').filter(Boolean)) ACTS[act](course);
  expect(results(course).lines[0]).toMatchObject({ result, good: result === 'First try' });
});

test('the closing words agree with the results, and a replay says that it is one', () => {
  const course = openCourse(SET);
  const notes = ['slip back win', 'back win', 'back help win'].map((acts) => {
    for (const act of acts.split(' ')) ACTS[act](course);
    return course.screen().note;
  });
  expect(notes).toEqual([
    'You did it after a slip.',
    'You did it again, with no slip.',
    'You did it with help.',
  ]);
});

test('the text to hand in has the terms, the name, each result and the total', () => {
  const course = openCourse('#rows=1&rows=2&rows=6,1&most=2');
  course.win();
  course.request({ type: 'GO_TO', index: 3 });
  course.actor.send({ type: 'SIGN', name: ' A. <b>Pupil</b> ' });
  expect(results(course).text.split('\n')).toEqual([
    'Nim results. The last counter wins. Take at most 2. Help was on.',
    'Name: A. <b>Pupil</b>',
    'Position 1 (1): First try',
    'Position 2 (2): Not yet tried',
    'Position 3 (6/1): Not yet tried',
    'Out of 3: 1 first try; 2 not yet tried.',
  ]);
});

test.each([
  ['play off, look on', 'Help was off.'],
  ['look on, look off', 'Help was off.'],
  ['look on, play off', 'Help was off.'],
  ['play on, look off', 'Help was on.'],
  ['play on, play off', 'Help was on for part of the time.'],
  ['play off, play on, play off', 'Help was on for part of the time.'],
])('after “%s”, the results say “%s”', (visits, words) => {
  let inHand = { ...openCourse(`${SET}&position=1`).context(), attempt: NO_ATTEMPT };
  for (const [act, help] of visits.split(', ').map((visit) => visit.split(' '))) {
    const { attempt, set } = inHand;
    const after = act === 'play' ? noting(attempt, set, { begun: true }, help) : attempt;
    inHand = { ...inHand, helpOff: help === 'off', attempt: after };
  }
  expect(resultsOf(inHand).terms).toBe(`The last counter wins. ${words}`);
});
