import boot from '$lib/platform/boot.ts?script';
import earlyTap from '$lib/table/early-tap.ts?script';
import type { Handle } from '@sveltejs/kit';

// These run before the bundle arrives. svelte.config.js lists them too, for their CSP hashes.
const headScripts = [boot, earlyTap].map((script) => `<script>${script}</script>`).join('');

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) => html.replace('</head>', (end) => headScripts + end),
  });
