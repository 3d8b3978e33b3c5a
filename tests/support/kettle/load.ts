import { draw } from '$lib/inspector/charts.server';
import { kettleMachine } from './machine';
import text from './machine.ts?raw';

export async function load() {
  return { charts: { kettle: await draw(kettleMachine, [{ name: 'machine.ts', text }]) } };
}
