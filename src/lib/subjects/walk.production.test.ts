// The inspector beside real actors. If this fails after a change to a machine, see what
// docs/inspector.md assumes of one.
import { sweepUnless } from '$tests/sweep';
import { INITIAL_SETTINGS, setupFor } from '$lib/game/settings';
import { descendants, graphOf, transitionsOf } from '$lib/inspector/drawing/graph';
import { actorsUnder, depthOf, machinesUnder } from '$lib/inspector/running/actors';
import { marksOn } from '$lib/inspector/running/marks';
import { actorsAt, firstMoment, momentAfter } from '$lib/inspector/running/record';
import { STEPS } from '$lib/learn/course/steps';
import { noStorage } from '$lib/learn/flow/records';
import { readLink } from '$lib/links/learn';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  and,
  assign,
  createActor,
  enqueueActions,
  not,
  or,
  setup,
  SimulatedClock,
  StateMachine,
} from 'xstate';
import { gameSubject } from './game';
import { lessonSubject } from './lesson';
import { studySubject } from './study';

const SUBJECTS = {
  game: gameSubject({ ...setupFor(INITIAL_SETTINGS), seed: 1 }),
  'study table': studySubject(1),
  lesson: lessonSubject({ steps: STEPS, seed: 1 }),
};

/** No machine of the site combines guards, so this one does. */
const counter = {
  machine: setup({
    guards: {
      some: ({ context }) => context.count > 0,
      none: not('some'),
      many: and(['some', ({ context }) => context.count > 2]),
    },
    actions: { add: assign(({ context }) => ({ count: (context.count + 1) % 5 })) },
  }).createMachine({
    id: 'counter',
    context: { count: 0 },
    initial: 'on',
    states: {
      on: {
        on: {
          ADD: { actions: 'add' },
          ASK: [{ guard: 'none' }, { guard: 'many' }, { guard: 'some' }],
        },
      },
    },
  }),
  events: () => ({ ADD: { type: 'ADD' }, ASK: { type: 'ASK' } }),
};

test('this is XState’s production build', () => {
  expect(and([() => true])({})).toBe(false);
});

test.each(Object.values(SUBJECTS).flatMap(({ machine }) => machinesUnder(machine)))(
  '$id is written as the inspector assumes',
  (machine) => {
    const isNamed = (one) => typeof one !== 'function';
    for (const node of descendants(machine.root)) {
      const { entry = [], exit = [], after = {} } = node.config;
      const used = transitionsOf(node).flatMap(({ guard, actions }) => [guard, ...actions]);
      expect(node.id, 'A state has no id of its own.').toBe([machine.id, ...node.path].join('.'));
      expect(
        [entry, exit, used].flat().every(isNamed),
        `${node.id} names its guards and actions.`,
      ).toBe(true);
      expect(node.type === 'parallel' && node.parent, 'Only a root is parallel.').toBeFalsy();
      for (const delay of Object.keys(after))
        expect(machine.implementations.delays[delay], 'A delay is a named number.').toBeTypeOf(
          'number',
        );
      for (const { src } of node.invoke) {
        const logic = machine.implementations.actors[src];
        expect(
          logic instanceof StateMachine || logic === noStorage,
          `${src} is a named machine.`,
        ).toBe(true);
      }
    }
  },
);

/** The machine, with each guard's answers noted by the machine's id. */
function spied(machine, answers) {
  const { guards, actors } = machine.implementations;
  const note = (name, held) => ((answers[machine.id] ??= {})[name] = held);
  const spy = ([name, guard]) => [
    name,
    guard.check
      ? or([and([guard, () => note(name, true)]), () => note(name, false)])
      : (args, params) => note(params ? `${name} ${params}` : name, guard(args, params)),
  ];
  return machine.provide({
    guards: Object.fromEntries(Object.entries(guards).map(spy)),
    actors: Object.fromEntries(
      Object.entries(actors).map(([src, logic]) => [
        src,
        logic.root ? spied(logic, answers) : logic,
      ]),
    ),
  });
}

/** A guard's value, as XState itself works it out. */
function valueOf({ machine, context }, name) {
  const [type, params] = name.split(' ');
  let held;
  const entry = enqueueActions(({ check }) => void (held = check({ type, params })));
  createActor(setup({ guards: machine.implementations.guards }).createMachine({ context, entry }));
  return held;
}

const LINKS = ['test', 'shapes&part=2', ...STEPS.map(({ name }) => name)].map(
  (name) => `#step=${name}`,
);
const OPENINGS = [...LINKS, '#practice=classic', '#rows=1,2&rows=2'].map((link) => ({
  type: 'OPEN',
  ...readLink(link, STEPS),
}));

for (const [name, subject] of Object.entries({ ...SUBJECTS, counter }))
  test(`the inspector shows the ${name}’s real states, timers and guards${sweepUnless(name === 'game')}`, () => {
    const seen = { timers: 0, now: 0, last: 0 };
    const walk = fc.array(fc.nat(), { minLength: 40, maxLength: 60 });
    const property = fc.property(walk, ([first, ...choices]) => {
      const [clock, answers] = [new SimulatedClock(), {}];
      const timers = new Map();
      const timing = {
        setTimeout(run, ms) {
          const id = clock.setTimeout(() => (timers.delete(id), run()), ms);
          return (timers.set(id, ms), id);
        },
        clearTimeout: (id) => (timers.delete(id), clock.clearTimeout(id)),
      };
      const real = createActor(spied(subject.machine, answers), {
        input: subject.input,
        clock: timing,
      }).start();
      let moment = firstMoment(subject);
      // The last answers of each running actor. A new actor has none of an old one's.
      const lastAnswers = new Map();

      function compare() {
        const [running, shown] = [actorsUnder(real), actorsAt(subject, moment).actors];
        const facts = ({ address, snapshot }) => [address, snapshot.value, snapshot.context];
        expect(shown.map(facts)).toEqual(running.map(facts));
        expect(
          running.map(({ address }) => depthOf(address)),
          'One child at a time.',
        ).toEqual([...running.keys()]);
        expect([...timers.values()], 'One timer at a time.').toEqual(
          moment.timer ? [moment.timer.ms] : [],
        );
        seen.timers += timers.size;
        for (const [at, { actor, snapshot }] of running.entries()) {
          const { id } = snapshot.machine;
          lastAnswers.set(actor, { ...lastAnswers.get(actor), ...answers[id] });
          const { guards } = marksOn(shown[at], graphOf(snapshot.machine), moment, []);
          for (const [guard, { held, now }] of Object.entries(guards)) {
            const truth = now ? valueOf(shown[at].snapshot, guard) : lastAnswers.get(actor)[guard];
            expect(held, `${id}: ${guard}`).toBe(truth);
            if (held) seen[now ? 'now' : 'last']++;
          }
        }
        for (const id of Object.keys(answers)) answers[id] = {};
      }

      function send(event) {
        if (event === 'timer') clock.increment(moment.timer.ms);
        else real.send(event);
        moment = momentAfter(subject, moment, event);
        compare();
      }

      compare();
      if (name === 'lesson') send(OPENINGS[first % OPENINGS.length]);
      for (const choice of choices) {
        const events = Object.values(subject.events(actorsAt(subject, moment).root));
        const moves = events.filter((one) => /SELECT|TAKE|ADD/.test(one.event?.type ?? one.type));
        const among = choice % 3 && moves.length > 0 ? moves : events;
        send(moment.timer && choice % 4 ? 'timer' : among[(choice >> 4) % among.length]);
      }
    });
    fc.assert(property, { seed: 40, numRuns: 40 });
    expect([seen.timers > 0, seen.now > 0, seen.last > 0]).toEqual([
      name !== 'counter',
      true,
      true,
    ]);
  });
