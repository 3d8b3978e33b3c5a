import { chartFile } from '$lib/chart/file.server';
import { graphOf } from '$lib/chart/graph';
import { describe, expect, test } from 'vitest';

const modules = import.meta.glob('./lib/**/*machine.ts', { eager: true });
const sources = import.meta.glob('./lib/**/*machine.ts', { eager: true, query: '?raw' });
const charts = Object.entries(modules).map(([file, exports]) => {
  const machine = Object.values(exports).find((one) => one.root);
  return { id: machine.id, machine, source: sources[file].default };
});

describe.each(charts)('the $id chart', ({ id, machine, source }) => {
  test('is current in docs (npm run chart redraws it)', async () => {
    const file = await chartFile(machine);
    expect(file).not.toMatch(/var\(|light-dark\(|inline/);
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
