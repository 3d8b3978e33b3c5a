import type { SourceFile } from '$lib/inspector/source/source.server';
import type { AnyStateMachine } from 'xstate';

const modules = import.meta.glob<Record<string, unknown>>('/src/lib/**/*machine.ts', {
  eager: true,
});
const texts = import.meta.glob<string>(
  ['/src/lib/**/*machine.ts', '/src/lib/**/{setup,child}.ts'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

/** A large chart names its guards and actions in a `setup.ts` beside it. A `child.ts` fills some in. */
function filesOf(path: string): SourceFile[] {
  const paths = texts[path]?.includes('setup({')
    ? [path]
    : [path, path.replace('machine', 'setup')];
  const child = path.replace(/\bmachine/, 'child');
  return [...paths, ...(child in texts ? [child] : [])].map((one) => ({
    name: one.slice(1),
    text: texts[one] ?? '',
  }));
}

/** Every statechart in the repository, with the files that hold it. */
export const CHARTS = Object.entries(modules).flatMap(([path, exported]) =>
  Object.entries(exported)
    .filter(([name]) => name.endsWith('Machine'))
    .map(([, machine]) => ({ files: filesOf(path), machine: machine as AnyStateMachine })),
);

/** The game's chart has a file name of its own. */
export const OTHER_CHARTS = CHARTS.filter(({ machine }) => machine.id !== 'nim');
