import { gameMachine } from '$lib/game/machine';
import { chartFile } from '$lib/inspector/drawing/file.server';

export const prerender = true;

export async function GET(): Promise<Response> {
  return new Response(await chartFile(gameMachine), {
    headers: { 'content-type': 'image/svg+xml' },
  });
}
