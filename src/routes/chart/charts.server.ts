import type { AnyStateMachine } from 'xstate';
import prose from './prose.md?raw';

const modules = import.meta.glob<Record<string, unknown>>('/src/lib/**/*machine.ts', {
  eager: true,
});

/** Every statechart in the repository, with the file that holds it. */
export const CHARTS = Object.entries(modules).flatMap(([path, exported]) =>
  Object.entries(exported)
    .filter(([name]) => name.endsWith('Machine'))
    .map(([, machine]) => ({ file: path.slice(1), machine: machine as AnyStateMachine })),
);

/** Those that the page shows as still drawings, in the order of their sentences. */
export const OTHER_CHARTS = CHARTS.filter(({ machine }) => machine.id !== 'nim').sort(
  (a, b) => prose.indexOf(`<!-- ${a.machine.id} -->`) - prose.indexOf(`<!-- ${b.machine.id} -->`),
);
