import { INITIAL_SETTINGS, setupFor } from '$lib/game/settings';
import { entryIn, LOG_LENGTH } from '$lib/inspector/running/log';
import { inspectorMachine } from '$lib/inspector/machine';
import { rowsOf, spoken } from '$lib/inspector/running/sequence';
import { snapshotAt } from '$lib/inspector/running/record';
import { STEPS } from '$lib/learn/course/steps';
import { readLink } from '$lib/links/learn';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { gameSubject } from './game';
import { lessonSubject } from './lesson';
import { studySubject } from './study';
import { TOUR } from './game-tour';

const game = () => gameSubject({ ...setupFor(INITIAL_SETTINGS), seed: 1 });
const lesson = () => lessonSubject({ steps: STEPS, seed: 1 });
const select = (count = 1) => ({ type: 'SELECT', move: { row: 0, count } });

function inspect(subject = game(), speed?) {
  const clock = new SimulatedClock();
  const actor = createActor(inspectorMachine, { input: { subject, speed }, clock }).start();
  const context = () => actor.getSnapshot().context;
  const snapshot = () => snapshotAt(subject, entryIn(context()));
  return {
    actor,
    context,
    snapshot,
    entry: () => entryIn(context()),
    press: (...types) => types.forEach((type) => actor.send({ type })),
    rewind: (at) => actor.send({ type: 'REWIND', at }),
    send: (...events) => events.forEach((event) => actor.send({ type: 'SEND', event })),
    wait(ms) {
      for (let passed = 0; passed < ms; passed += 20) clock.increment(20);
    },
  };
}

test('an event that leaves a timer running does not delay it', () => {
  const { send, wait, snapshot } = inspect();
  send(select(), { type: 'TAKE' });
  wait(180);
  send({ type: 'TAKE' });
  wait(20);
  expect(snapshot().value).toEqual({ computerThinking: 'pausing' });
});

test('a rewind pauses, and Step and Back go through the log without adding to it', () => {
  const { send, wait, rewind, press, context } = inspect();
  send(select(), { type: 'TAKE' });
  wait(2000);
  const { log } = context();
  rewind(3);
  wait(2000);
  press('STEP', 'STEP', 'BACK');
  expect(context()).toMatchObject({ log, at: 4, speed: 'paused' });
});

test('going on from an earlier entry says where from, and Back returns there', () => {
  const { send, rewind, press, context } = inspect();
  send(select(), { type: 'TAKE' });
  rewind(2);
  send({ type: 'CLEAR' });
  expect(
    context()
      .log.slice(2)
      .map(({ from, hops }) => from ?? hops.map(spoken).join()),
  ).toEqual(['You to nim: TAKE, now committing', 2, 'You to nim: CLEAR, now selecting.idle']);
  press('BACK', 'BACK');
  expect(context().at).toBe(1);
});

test('after a rewind and HOLD, Step does not leave waiting', () => {
  const { send, wait, rewind, press, snapshot } = inspect();
  send(select(), { type: 'TAKE' });
  wait(2000);
  rewind(4);
  send({ type: 'HOLD' });
  press('STEP');
  expect(snapshot().value).toEqual({ computerThinking: 'waiting' });
});

test.each([
  ['game', game],
  ['study table', () => studySubject(1)],
  ['lesson', lesson],
])(
  'whatever is done to the %s, the log only grows, and Step follows a real transition',
  (_, make) => {
    const act = fc.tuple(
      fc.constantFrom('send', 'send', 'send', 'rewind', 'wait', 'STEP', 'BACK', 'TOUR'),
      fc.nat(),
    );
    const property = fc.property(fc.array(act, { maxLength: 30, size: 'max' }), (acts) => {
      const subject = make();
      const { send, wait, rewind, press, context, snapshot, entry, actor } = inspect(subject);
      for (const [kind, n] of acts) {
        const [{ log, at }, before] = [context(), entry()];
        const events = Object.values(subject.events(snapshot()));
        if (kind === 'send') send(events[n % events.length]);
        else if (kind === 'rewind') rewind((n % log.length) + 1);
        else if (kind === 'wait') wait(400);
        else press(kind);
        expect([actor.getSnapshot().status, snapshot().status]).toEqual(['active', 'active']);
        expect(log.every((old, index) => context().log[index] === old)).toBe(true);
        if (kind === 'STEP' && context().at !== at)
          expect(context().log[context().at - 2].persisted).toBe(before.persisted);
      }
    });
    fc.assert(property, { seed: 33, numRuns: 30 });
  },
);

test('only the oldest entries go, and the others keep their numbers', () => {
  const { send, context } = inspect();
  for (let sent = 0; sent < LOG_LENGTH + 5; sent++) send(select());
  expect([context().log.length, context().log[0].number]).toEqual([LOG_LENGTH, 7]);
});

test('a row has the guards’ answers, for a refusal and for each branch that was tried', () => {
  const { send, press, entry } = inspect(game(), 'paused');
  send(select(4));
  expect(entry()).toMatchObject({
    hops: [{ guards: { legal: false }, path: [] }],
    note: '4 from row 1: row 1 holds only 3.',
  });
  send(select(), { type: 'TAKE' });
  press('STEP');
  expect(entry().hops[0].guards).toEqual({ tableEmpty: false, computerToMove: true });
});

test('a lesson’s press goes down, and its news comes up', () => {
  const { send, press, entry } = inspect(lesson(), 'paused');
  const passed = () =>
    entry().hops.map(({ sender, machine, type }) => `${sender?.machine} ${machine} ${type}`);
  send({ type: 'PRESS', event: select(4) }, { type: 'PRESS', event: { type: 'TAKE' } });
  expect(passed()).toEqual([
    'undefined course PRESS',
    'course win TAKE',
    'win nim TAKE',
    'nim win MOVED',
  ]);
  press('STEP');
  expect(passed().slice(1)).toEqual(['nim win ENDED', 'win course SOLVED']);
  expect(entry().hops.map(({ sender, actions }) => [sender?.action, actions])).toEqual([
    [undefined, ['apply', 'announceEnd']],
    ['announceEnd', ['announceSolved']],
    ['announceSolved', ['note', 'markDone', 'keepPlace']],
  ]);
});

test('a child’s lane starts and ends with it', () => {
  const { send, entry } = inspect(lesson());
  send({ type: 'OPEN', ...readLink('#step=method', STEPS) });
  const rows = () =>
    rowsOf(entry()).map(({ lanes, to, hop }) => [lanes, hop ? spoken(hop) : `end from ${to}`]);
  expect(rows()).toEqual([
    [3, 'You to course: OPEN, now steps.example'],
    [3, 'end from 1'],
    [2, expect.stringMatching(/^course to example: start example/)],
  ]);
  send({ type: 'OPEN', ...readLink('#step=recap', STEPS) });
  expect(rows().at(-1)).toEqual([2, 'end from 1']);
});

test.each(['normal', 'slow', 'paused'])(
  'the tour outlasts Step and a rewind, and leaves the speed %s',
  (speed) => {
    const { press, rewind, actor, context, snapshot } = inspect(game(), speed);
    const seen = TOUR.map(() => {
      press('TOUR');
      const { value } = snapshot();
      press('STEP');
      rewind(1);
      expect(actor.getSnapshot().value).toBe('touring');
      return value;
    });
    expect(seen.slice(4, 6)).toEqual(['committing', { computerThinking: 'showing' }]);
    press('TOUR');
    expect([actor.getSnapshot().matches('manual'), context().speed]).toEqual([true, speed]);
  },
);

test.each([
  [lesson, 'win to course: SOLVED'],
  [() => studySubject(1), 'study to nim: JUMP'],
])('a family’s tour shows its message, whatever was done meanwhile', (make, message) => {
  for (const meanwhile of [[], ['STEP'], ['BACK', 'BACK']]) {
    const { press, context } = inspect(make());
    for (let step = 0; step < 4; step++) press(...meanwhile, 'TOUR');
    expect(context().log.at(-1).hops.map(spoken).join()).toContain(message);
  }
});

test('Step and Back do not cross into another loaded game', () => {
  const { actor, send, rewind, press, context } = inspect();
  send(select());
  actor.send({ type: 'LOAD', input: game().input, script: () => [] });
  press('BACK');
  expect(context().at).toBe(3);
  rewind(2);
  press('STEP');
  expect(context().at).toBe(2);
});
