import { graphOf } from '$lib/inspector/drawing/graph';
import { gameMachine } from '$lib/game/machine';
import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { chartFile } from '$lib/inspector/drawing/file.server';
import { FULL } from '$lib/inspector/drawing/labels';
import { layOut } from '$lib/inspector/drawing/layout.server';

const kettle = createMachine({
  id: 'kettle',
  initial: 'off',
  states: {
    off: { on: { SWITCH: { target: 'on', guard: 'hasWater' }, FILL: { actions: 'pour' } } },
    on: {
      initial: 'heating',
      entry: 'glow',
      on: { SWITCH: 'off' },
      states: { heating: { after: { 900: 'boiled' } }, boiled: { always: '#kettle.off' } },
    },
  },
});

/** Read from the configuration as written, not through the code under test. */
function written(config, path = []) {
  const name = path.join('.');
  const resolve = (target) => {
    if (target.startsWith('#')) return target.split('.').slice(1).join('.');
    return (
      target.startsWith('.') ? [...path, target.slice(1)] : [...path.slice(0, -1), target]
    ).join('.');
  };
  const arrows = (kind, transitions) =>
    transitions
      .flat()
      .filter((t) => typeof t === 'string' || t.target)
      .map(
        (t) => `${kind} ${name} > ${resolve(typeof t === 'string' ? t : t.target)} [${t.guard}]`,
      );
  return [
    `state ${name}`,
    ...(config.initial ? [`initial ${[...path, config.initial].join('.')}`] : []),
    ...arrows('event', Object.values(config.on ?? {})),
    ...arrows('after', Object.values(config.after ?? {})),
    ...arrows('always', [config.always ?? []]),
    ...Object.entries(config.states ?? {}).flatMap(([key, child]) =>
      written(child, [...path, key]),
    ),
  ];
}

const within = ({ x, y }, box, slack) =>
  x >= box.x - slack &&
  x <= box.x + box.width + slack &&
  y >= box.y - slack &&
  y <= box.y + box.height + slack;
const onBorder = (point, box) => within(point, box, 1) && !within(point, box, -2);

describe.each([gameMachine, kettle])('the drawing of $id', async (machine) => {
  const graph = graphOf(machine);
  const drawing = await layOut(graph, FULL);
  const { starts } = drawing;
  const states = graph.states.map((state, at) => ({ ...state, ...drawing.states[at] }));
  const transitions = graph.transitions.map((one) => ({
    ...one,
    ...drawing.arrows.find(({ ids }) => ids.includes(one.id)),
  }));

  test('has just the machine’s states and transitions, judged by where its arrows touch', () => {
    const touched = (point) => {
      const state = states.findLast(({ box }) => onBorder(point, box));
      return state.parent ? state.name : '';
    };
    const drawn = [
      ...states.map(({ name, parent }) => `state ${parent ? name : ''}`),
      ...starts.map((points) => `initial ${touched(points.at(-1))}`),
      ...transitions.map(
        ({ kind, points, guard }) =>
          `${kind} ${touched(points[0])} > ${touched(points.at(-1))} [${guard}]`,
      ),
    ];
    expect(drawn.sort()).toEqual(written(machine.config).sort());
  });

  test('nests each state in its parent', () => {
    for (const { box, parent } of states.slice(1)) {
      const outer = states.find(({ id }) => id === parent).box;
      expect(within(box, outer, 0)).toBe(true);
      expect(within({ x: box.x + box.width, y: box.y + box.height }, outer, 0)).toBe(true);
    }
  });
});

test('another machine’s events, guards, delays and actions are all lettered', async () => {
  const lettering = [...(await chartFile(kettle)).matchAll(/>([^<]+)<\/text>/g)].map(
    ([, text]) => text,
  );
  expect(lettering.sort()).toEqual(
    [
      'kettle',
      'off',
      'on',
      'entry / glow',
      'heating',
      'boiled',
      'SWITCH',
      '[hasWater]',
      'FILL / pour',
      'SWITCH',
      'after',
      '900 ms',
      'always',
    ].sort(),
  );
});

test('every part of the game’s machine has a description', () => {
  const { states, transitions } = graphOf(gameMachine);
  expect([...states, ...transitions].filter(({ description }) => !description)).toEqual([]);
});
