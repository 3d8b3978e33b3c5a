import { chartFile } from '$lib/chart/file.server';
import { graphOf } from '$lib/chart/graph';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CHARTS } from './routes/chart/charts.server';

const charts = CHARTS.map(({ file, machine }) => ({
  id: machine.id,
  machine,
  source: readFileSync(file, 'utf8'),
}));

describe.each(charts)('the $id chart', ({ id, machine, source }) => {
  test('is current in docs (npm run chart redraws it)', async () => {
    const file = await chartFile(machine);
    expect(file).not.toMatch(/var\(|light-dark\(|inline|<style/);
    await expect(file).toMatchFileSnapshot(`../docs/charts/${id}.svg`);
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
