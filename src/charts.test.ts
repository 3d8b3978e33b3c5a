import { chartFile } from '$lib/inspector/drawing/file.server';
import { everyTransition, graphOf } from '$lib/inspector/drawing/graph';
import { FULL } from '$lib/inspector/drawing/labels';
import { draw } from '$lib/inspector/charts.server';
import { fitted } from '$lib/inspector/drawing/fit.server';
import { partOf } from '$lib/inspector/source/part';
import { sourceOf } from '$lib/inspector/source/source.server';
import { describe, expect, test } from 'vitest';
import { CHARTS } from './routes/chart/charts.server';

const charts = CHARTS.map(({ files, machine }) => ({ id: machine.id, machine, files }));

describe.each(charts)('the $id chart', ({ id, machine, files }) => {
  test('is current in docs (npm run chart redraws it)', async () => {
    const file = await chartFile(machine);
    expect(file).not.toMatch(/var\(|light-dark\(|inline|<style/);
    await expect(file).toMatchFileSnapshot(`../docs/charts/${id}.svg`);
  });

  test('has no two arrows that cross', async () => {
    const { arrows, starts } = await fitted(graphOf(machine), [FULL], { width: 1, height: 1 });
    const segments = [...arrows.map(({ points }) => points), ...starts].flatMap((points) =>
      points.slice(1).map((to, at) => [points[at], to]),
    );
    const between = (value, a, b) => (value - a) * (value - b) < 0;
    const crossings = segments.filter(([a, b]) =>
      segments.some(([c, d]) => between(c.x, a.x, b.x) && between(a.y, c.y, d.y)),
    );
    expect(crossings).toEqual([]);
  });

  test('is drawn with every guard, and one arrow between two states', async () => {
    const all = everyTransition(graphOf(machine));
    for (const { arrows, labels } of (await draw(machine, files)).drawings) {
      const of = (id) => all.find((one) => one.id === id);
      for (const { id, words } of labels) {
        const guards = words.filter(({ style }) => style === 'guard').map(({ text }) => text);
        expect(guards).toEqual(of(id).guard ? [`[${of(id).guard}]`] : []);
      }
      const routes = arrows.map(({ ids }) => `${of(ids[0]).source} ${of(ids[0]).target}`);
      expect(new Set(routes).size).toBe(routes.length);
    }
  });

  test('has the code of every part, and describes every state, guard and action', () => {
    const graph = graphOf(machine);
    const source = sourceOf(files, graph);
    const named = Object.entries(source.parts).filter(([id]) => /^(guard|action) /.test(id));
    expect([
      ...graph.states.flatMap(({ id, description }) => (description ? [] : id)),
      ...named.flatMap(([id, { meaning }]) => (meaning ? [] : id)),
      ...everyTransition(graph).flatMap(({ id }) => (partOf(id, graph, source).html ? [] : id)),
    ]).toEqual([]);
  });
});
