import { headScriptsOf } from './head-scripts';
import { previewTags } from './tools/preview.js';
import { themeValue } from '$lib/ui/theme.server';
import type { Handle } from '@sveltejs/kit';
import { createHash } from 'node:crypto';

const sources = import.meta.glob<string>('./lib/**/*.head.ts', {
  query: '?script',
  import: 'default',
  eager: true,
});

const hashOf = (script: string): string =>
  `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

export const handle: Handle = async ({ event, resolve }) => {
  const page = event.route.id?.slice(1) || 'index';
  const scripts = headScriptsOf(page).map((name) => {
    const script = sources[`./lib/${name}.head.ts`];
    if (!script) throw new Error(`There is no head script called ${name}.`);
    return script;
  });
  const tags = scripts.map((script) => `<script>${script}</script>`).join('');
  const response = await resolve(event, {
    transformPageChunk: ({ html }) =>
      html
        .replace('%nim.scripts%', () => tags)
        .replace('%nim.preview%', () => previewTags(process.env.NIM_SITE_URL))
        .replaceAll('%nim.page%', `${page}.html`)
        .replace('%nim.light%', themeValue('--paper'))
        .replace('%nim.dark%', themeValue('--paper', 'dark')),
  });
  // A built page has its policy after these scripts. The dev server sends it first, as a header.
  const policy = response.headers.get('content-security-policy');
  if (policy) {
    response.headers.set(
      'content-security-policy',
      policy.replace('script-src', `script-src ${scripts.map(hashOf).join(' ')}`),
    );
  }
  return response;
};
