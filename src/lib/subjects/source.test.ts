import { gameMachine } from '$lib/game/machine';
import text from '$lib/game/machine.ts?raw';
import { expect, test } from 'vitest';
import { graphOf } from '$lib/inspector/drawing/graph';
import { highlight, sourceOf } from '$lib/inspector/source/source.server';

const plain = (html) =>
  html
    .replace(/<\/?\w+>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&amp;', '&');
const graph = graphOf(gameMachine);
const { lines, parts } = sourceOf([{ name: 'machine.ts', text }], graph);
const codeOf = (id) =>
  plain(lines['machine.ts'].slice(parts[id].from, parts[id].to + 1).join('\n'));

test('highlighting changes no character', () => {
  expect(plain(highlight(text))).toBe(text);
  expect(highlight("// a <b>\nreturn 'c';")).toBe(
    "<i>// a &lt;b></i>\n<b>return</b> <var>'c'</var>;",
  );
});

test('each state and arrow is found where it is written', () => {
  for (const { id, description } of [...graph.states, ...graph.transitions]) {
    expect(codeOf(id)).toContain(description);
    expect(text).toContain(codeOf(id));
  }
  for (const { id } of graph.transitions) expect(codeOf(id).match(/description:/g)).toHaveLength(1);
});

test('each guard and action has its code and a meaning', () => {
  const { guards, actions } = gameMachine.implementations;
  for (const [kind, named] of [
    ['guard', guards],
    ['action', actions],
  ]) {
    for (const name of Object.keys(named)) {
      expect(codeOf(`${kind} ${name}`)).toMatch(new RegExp(`^ *${name}: `));
      expect(parts[`${kind} ${name}`].meaning).toMatch(/.{20}/);
    }
  }
});
