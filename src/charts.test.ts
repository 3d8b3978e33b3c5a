import { chartFile } from '$lib/inspector/drawing/file.server';
import { everyTransition, graphOf } from '$lib/inspector/drawing/graph';
import { FULL } from '$lib/inspector/drawing/labels';
import { layOut } from '$lib/inspector/drawing/layout.server';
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
    const { transitions, starts } = await layOut(graphOf(machine), FULL);
    const segments = [...transitions.map(({ points }) => points), ...starts].flatMap((points) =>
      points.slice(1).map((to, at) => [points[at], to]),
    );
    const between = (value, a, b) => (value - a) * (value - b) < 0;
    const crossings = segments.filter(([a, b]) =>
      segments.some(([c, d]) => between(c.x, a.x, b.x) && between(a.y, c.y, d.y)),
    );
    expect(crossings).toEqual([]);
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
