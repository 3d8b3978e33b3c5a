import { themeValue } from '$lib/ui/theme.server';
import type { Handle } from '@sveltejs/kit';
import { createHash } from 'node:crypto';

/** Every `*.head.ts` file runs at the top of every page, before the bundle and without it. */
const scripts = Object.values(
  import.meta.glob<string>('./lib/**/*.head.ts', {
    query: '?script',
    import: 'default',
    eager: true,
  }),
);
const tags = scripts.map((script) => `<script>${script}</script>`).join('');
const hashes = scripts.map(
  (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
);

export const handle: Handle = async ({ event, resolve }) => {
  const file = `${event.route.id?.slice(1) || 'index'}.html`;
  const response = await resolve(event, {
    transformPageChunk: ({ html }) =>
      html
        .replace('%nim.scripts%', () => tags)
        .replaceAll('%nim.page%', file)
        .replace('%nim.light%', themeValue('--paper'))
        .replace('%nim.dark%', themeValue('--paper', 'dark')),
  });
  // A built page has its policy after these scripts. The dev server sends it first, as a header.
  const policy = response.headers.get('content-security-policy');
  if (policy) {
    response.headers.set(
      'content-security-policy',
      policy.replace('script-src', `script-src ${hashes.join(' ')}`),
    );
  }
  return response;
};
