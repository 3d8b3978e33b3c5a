import { chartImage } from '$lib/inspector/drawing/file.server';
import { error } from '@sveltejs/kit';
import { OTHER_CHARTS } from '../chart/charts.server';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () => OTHER_CHARTS.map(({ machine: { id } }) => ({ id }));

export const GET: RequestHandler = async ({ params }) => {
  const { machine } = OTHER_CHARTS.find(({ machine }) => machine.id === params.id) ?? error(404);
  return new Response(await chartImage(machine), { headers: { 'content-type': 'image/svg+xml' } });
};
