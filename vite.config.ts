import { sveltekit } from '@sveltejs/kit/vite';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { compileScript } from './src/tools/compile-script.js';

/** `import text from './file.ts?script'` gives that file as a minified classic script. */
const scriptText: Plugin = {
  name: 'script-text',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('?script')) return;
    const text = await compileScript(id.slice(0, -'?script'.length));
    return `export default ${JSON.stringify(text)};`;
  },
};

/** SvelteKit saves scroll positions in sessionStorage; this site promises to store nothing. */
const noSessionStorage: Plugin = {
  name: 'no-session-storage',
  enforce: 'pre',
  load(id) {
    if (!id.includes('@sveltejs/kit/src/runtime/client/session-storage.js')) return;
    return 'export function get() {} export function set() {}';
  },
};

export default defineConfig({
  plugins: [scriptText, noSessionStorage, sveltekit()],
  // An inline bundle has no `import.meta`, and nothing here reads it.
  build: { rolldownOptions: { checks: { emptyImportMeta: false, pluginTimings: false } } },
  test: {
    include: ['src/**/*.test.ts'],
    // The chart file carries its styles, which Vitest would otherwise blank.
    css: true,
    // Only catches a hang; no test measures speed.
    testTimeout: 60_000,
  },
});
