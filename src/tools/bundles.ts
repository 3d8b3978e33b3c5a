import type { Plugin } from 'vite';

/** By the build's mode, whether a page's code is in the bundle. The game's route has no name. */
const HOLDS: Record<string, (page: string) => boolean> = {
  game: (page) => page === '',
  chart: (page) => page === 'chart',
  others: (page) => page !== '' && page !== 'chart',
};

/** In `vite build --mode <name>`, empties the pages that the mode leaves out. See build.js. */
export function bundles(): Plugin {
  let holds: ((page: string) => boolean) | undefined;
  return {
    name: 'bundles',
    enforce: 'pre',
    configResolved: ({ mode }) => void (holds = HOLDS[mode]),
    load(id) {
      const [, page] = /\/src\/routes\/([^/]*)\/?\+page\.svelte$/.exec(id) ?? [];
      return page !== undefined && holds?.(page) === false ? '' : undefined;
    },
  };
}
