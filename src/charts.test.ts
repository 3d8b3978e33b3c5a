import { chartFile } from '$lib/chart/file.server';
import { graphOf } from '$lib/chart/graph';
import { layOut } from '$lib/chart/layout.server';
import { renderProse } from '$lib/ui/prose.server';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CHARTS } from './routes/chart/charts.server';
import prose from './routes/chart/prose.md?raw';

const charts = CHARTS.map(({ file, machine }) => ({
  id: machine.id,
  machine,
  // A large chart names its guards and actions in a file beside it.
  source: [file, file.replace(/machine\.ts$/, 'setup.ts')]
    .filter(existsSync)
    .map((name) => readFileSync(name, 'utf8'))
    .join(),
}));

describe.each(charts)('the $id chart', ({ id, machine, source }) => {
  test('is current in docs (npm run chart redraws it)', async () => {
    const file = await chartFile(machine);
    expect(file).not.toMatch(/var\(|light-dark\(|inline|<style/);
    await expect(file).toMatchFileSnapshot(`../docs/charts/${id}.svg`);
  });

  test('has no two arrows that cross', async () => {
    const { transitions, starts } = await layOut(graphOf(machine));
    const segments = [...transitions.map(({ points }) => points), ...starts].flatMap((points) =>
      points.slice(1).map((to, at) => [points[at], to]),
    );
    const between = (value, a, b) => (value - a) * (value - b) < 0;
    const crossings = segments.filter(([a, b]) =>
      segments.some(([c, d]) => between(c.x, a.x, b.x) && between(a.y, c.y, d.y)),
    );
    expect(crossings).toEqual([]);
  });

  if (id !== 'nim')
    test('has a sentence on the chart page', () => {
      expect(renderProse(prose)[id]).toMatch(/^<p><strong>/);
    });

  test('describes every state, guard and action', () => {
    const { guards, actions } = machine.implementations;
    const undescribed = [
      ...graphOf(machine).states.flatMap(({ id, description }) => (description ? [] : id)),
      ...Object.keys({ ...guards, ...actions }).filter(
        (name) => !source.includes(`*/\n    ${name}:`),
      ),
    ];
    expect(undescribed).toEqual([]);
  });
});
