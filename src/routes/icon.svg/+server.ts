import { withThemeValues } from '$lib/ui/theme.server';
import icon from './icon.svg?raw';

export const prerender = true;

export function GET(): Response {
  return new Response(withThemeValues(icon, 'dark'), {
    headers: { 'content-type': 'image/svg+xml' },
  });
}
