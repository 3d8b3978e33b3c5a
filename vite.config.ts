import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { gameAlone } from './src/tools/game-alone.js';
import { scriptText } from './src/tools/script-text.js';

export default defineConfig({
  plugins: [scriptText, gameAlone, sveltekit()],
  build: {
    license: { fileName: 'licences.txt' },
    // An inline bundle has no `import.meta`, and nothing here reads it.
    rolldownOptions: { checks: { emptyImportMeta: false, pluginTimings: false } },
  },
  test: {
    include: ['src/**/*.test.ts'],
    // The chart file takes its colours from the theme, which Vitest would otherwise blank.
    css: true,
    // No test changes a module's state, so files can share their imports.
    isolate: false,
    // Only catches a hang; no test measures speed.
    testTimeout: 60_000,
  },
});
