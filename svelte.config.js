import adapter from '@sveltejs/adapter-static';
import { compileScript, scriptHash } from './src/tools/compile-script.js';
import { sourceVersion } from './src/tools/source-version.js';

const headScripts = ['src/lib/platform/boot.ts', 'src/lib/table/early-tap.ts'];

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    // SvelteKit's generated root uses syntax that this Svelte has deprecated.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    // src/tools/build.js builds the game once by itself.
    files: { routes: process.env.NIM_GAME_ONLY ? 'src/routes/(game)' : 'src/routes' },
    alias: { $tests: 'tests/support' },
    // One request per page, and the only strategy that runs in a sandboxed frame without CORS.
    output: { bundleStrategy: 'inline' },
    // boot.ts registers it, and only at top level.
    serviceWorker: { register: false },
    version: { name: sourceVersion() },
    // Every route is prerendered anyway; a crawl would meet each page again as a .html link.
    prerender: { crawl: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': [
          'self',
          ...(await Promise.all(headScripts.map(compileScript))).map(scriptHash),
        ],
        // Hashes cannot cover the style attributes that give each pebble its shape.
        'style-src': ['self', 'unsafe-inline'],
        'base-uri': ['none'],
        'form-action': ['none'],
        'object-src': ['none'],
      },
    },
  },
};
