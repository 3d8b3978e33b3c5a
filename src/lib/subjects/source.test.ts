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

test('each state and arrow is found where it is written, and shown without its description', () => {
  for (const { id, description } of [...graph.states, ...graph.transitions]) {
    const written = text
      .split('\n')
      .slice(parts[id].from, parts[id].to + 1)
      .join('\n');
    expect(written).toContain(description);
    expect(codeOf(id)).not.toContain('description');
    if (id.includes(':')) expect(written.match(/description:/g)).toHaveLength(1);
  }
  expect(codeOf('nim.committing')).toMatch(/committing: {\s+entry: 'announceMove',\s+after/);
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
