import type { Plugin } from 'vite';
import { compileScript } from './compile-script.js';

/** `import text from './file.ts?script'` gives that file as a minified classic script. */
export const scriptText: Plugin = {
  name: 'script-text',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('?script')) return;
    const text = await compileScript(id.slice(0, -'?script'.length));
    return `export default ${JSON.stringify(text)};`;
  },
};

/** Swaps one module of SvelteKit's client. Browser tests fail if an upgrade moves it. */
function replaceKitModule(file: string, code: string): Plugin {
  return {
    name: `replace-kit-${file}`,
    enforce: 'pre',
    load: (id) => (id.includes(`@sveltejs/kit/src/runtime/client/${file}`) ? code : undefined),
  };
}

/** SvelteKit saves scroll positions in sessionStorage; this site promises to store nothing. */
export const noSessionStorage = replaceKitModule(
  'session-storage.js',
  'export function get() {} export function set() {}',
);

/** The game never navigates, so built alone it hydrates SvelteKit's root without the router. */
export const noRouter = replaceKitModule(
  'bundle.js',
  `import { hydrate } from 'svelte';
  import Root from '/.svelte-kit/generated/root.svelte';
  import { component as Layout } from '/.svelte-kit/generated/client/nodes/0.js';
  import Game from '/src/routes/(game)/+page.svelte';

  const stores = { page: { set() {}, notify() {}, subscribe() {} } };
  export function start(target) {
    hydrate(Root, { target, props: { constructors: [Layout, Game], page: {}, stores } });
  }`,
);
