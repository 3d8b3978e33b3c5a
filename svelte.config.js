import { adapter } from './src/tools/adapter.js';
import { sourceVersion } from './src/tools/source-version.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    // SvelteKit's generated root uses syntax that this Svelte has deprecated.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    alias: { $tests: 'tests/support' },
    // One request per page, and the only strategy that runs in a sandboxed frame without CORS.
    output: { bundleStrategy: 'inline' },
    // register.head.ts registers it, and only at top level.
    // Only other sites ask for the preview's picture.
    serviceWorker: { register: false, files: (file) => file !== 'preview.png' },
    version: { name: sourceVersion() },
    // Every route is prerendered anyway; a crawl would meet each page again as a .html link.
    prerender: { crawl: false },
    // hooks.server.ts explains how the head scripts pass this policy.
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self'],
        // Hashes cannot cover the style attributes that give each pebble its shape.
        'style-src': ['self', 'unsafe-inline'],
        'base-uri': ['none'],
        'form-action': ['none'],
        'object-src': ['none'],
      },
    },
  },
};
