import { NAME } from '$lib/ui/name';
import { version } from '$app/environment';
import script from '$lib/embed/nim-game-element.ts?script';

export const prerender = true;

export function GET(): Response {
  // The mark that the worker looks for. It is code, because a host's minifier would drop a comment.
  const mark = `document.currentScript.dataset.mark='end:embed.js@${version}';`;
  return new Response(`${script.replace('%nim.name%', NAME)}\n${mark}`, {
    headers: { 'content-type': 'text/javascript' },
  });
}
