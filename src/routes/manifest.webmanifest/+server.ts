import { NAME } from '$lib/ui/name';
import { themeValue } from '$lib/ui/theme.server';
import { json } from '@sveltejs/kit';

export const prerender = true;

export function GET(): Response {
  // It has no `id`, which would resolve against the origin and not this folder.
  return json({
    name: NAME,
    short_name: NAME,
    description: 'Three rows of pebbles, and the last counter wins.',
    lang: 'en',
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: themeValue('--paper'),
    theme_color: themeValue('--paper'),
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });
}
