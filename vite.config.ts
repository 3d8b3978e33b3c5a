import globalData from '@csstools/postcss-global-data';
import { sveltekit } from '@sveltejs/kit/vite';
import { svelteTesting } from '@testing-library/svelte/vite';
import { resolve } from 'node:path';
import customMedia from 'postcss-custom-media';
import { defineConfig } from 'vitest/config';
import { bundles } from './src/tools/bundles.js';
import { scriptText } from './src/tools/script-text.js';

const DOM_TESTS = 'src/**/*.dom.test.ts';
const PRODUCTION_TESTS = 'src/**/*.production.test.ts';

export default defineConfig({
  plugins: [scriptText, bundles(), sveltekit()],
  css: { postcss: { plugins: [globalData({ files: ['src/lib/ui/shapes.css'] }), customMedia()] } },
  build: {
    // The browsers that the README promises. tests/browsers.spec.ts checks what cannot be rewritten for them.
    cssTarget: ['safari16.4', 'chrome111', 'firefox115'],
    license: { fileName: 'licences.txt' },
    // An inline bundle has no `import.meta`, and nothing here reads it.
    rolldownOptions: { checks: { emptyImportMeta: false, pluginTimings: false } },
  },
  test: {
    // No test leaves a module's state changed, so files can share their imports.
    isolate: false,
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: 2,
    // Only catches a hang; no test measures speed.
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['src/**/*.test.ts'],
          exclude: [DOM_TESTS, PRODUCTION_TESTS],
          // The chart file takes its colours from the theme, which Vitest would otherwise blank.
          css: true,
        },
      },
      {
        extends: true,
        // Vitest would load XState's development build, which differs from the one that the site gets.
        resolve: { alias: { xstate: resolve('node_modules/xstate/dist/xstate.esm.js') } },
        test: {
          name: 'production',
          include: [PRODUCTION_TESTS],
          server: { deps: { inline: ['xstate'] } },
        },
      },
      {
        extends: true,
        plugins: [svelteTesting({ autoCleanup: false })],
        resolve: { conditions: ['browser'] },
        test: {
          name: 'dom',
          include: [DOM_TESTS],
          environment: 'jsdom',
          setupFiles: ['tests/support/dom-setup.ts'],
        },
      },
    ],
  },
});
