import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { noRouter, noSessionStorage, scriptText } from './src/tools/vite-plugins.js';

export default defineConfig({
  plugins: [scriptText, process.env.NIM_GAME_ONLY ? noRouter : noSessionStorage, sveltekit()],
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
