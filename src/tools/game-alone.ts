import type { Plugin } from 'vite';

/** In `vite build --mode game`, empties every other page. build.js keeps only that build's game. */
export const gameAlone: Plugin = {
  name: 'game-alone',
  enforce: 'pre',
  apply: (_, { mode }) => mode === 'game',
  load: (id) => (/\/src\/routes\/[^/]+\/\+page\.svelte$/.test(id) ? '' : undefined),
};
