import { draw, type Drawn } from '$lib/inspector/charts.server';
import { declarations } from '$lib/inspector/source/source.server';
import type { Step } from '$lib/learn/course/step';
import { STEPS } from '$lib/learn/course/steps';
import bindingText from '$lib/statechart/binding.ts?raw';
import { renderProse } from '$lib/ui/prose.server';
import gamePageText from '../+page.svelte?raw';
import { CHARTS, OTHER_CHARTS } from './charts.server';
import prose from './prose.md?raw';

interface ChartPage {
  charts: Record<string, Drawn>;
  steps: Step[];
  binding: string;
  prose: Record<string, string>;
  /** The ids of the charts that have a picture. */
  others: string[];
}

export async function load(): Promise<ChartPage> {
  const gameScript = gamePageText.slice(
    gamePageText.indexOf('\n'),
    gamePageText.indexOf('</script>'),
  );
  const running = CHARTS.filter(({ machine }) => machine.id !== 'inspector');
  const charts = running.map(async ({ machine, files }) => [
    machine.id,
    await draw(machine, files),
  ]);
  return {
    charts: Object.fromEntries(await Promise.all(charts)),
    steps: STEPS,
    prose: renderProse(prose),
    others: OTHER_CHARTS.map(({ machine }) => machine.id),
    binding: `${declarations(bindingText, ['subscribers', 'latest'])}\n\n${declarations(gameScript, ['actor', 'game'])}`,
  };
}
