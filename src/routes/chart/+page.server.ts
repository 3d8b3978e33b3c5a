import type { Drawing } from '$lib/chart/drawing';
import { graphOf } from '$lib/chart/graph';
import { layOut } from '$lib/chart/layout.server';
import { declarations, sourceOf, type Source } from '$lib/chart/source.server';
import bindingText from '$lib/statechart/binding.ts?raw';
import { gameMachine } from '$lib/game/machine';
import machineText from '$lib/game/machine.ts?raw';
import { renderProse } from '$lib/ui/prose.server';
import gamePageText from '../+page.svelte?raw';
import { OTHER_CHARTS } from './charts.server';
import prose from './prose.md?raw';

interface ChartPage {
  drawing: Drawing;
  source: Source;
  binding: string;
  prose: Record<string, string>;
  others: { id: string; file: string; width: number; height: number; description?: string }[];
}

export async function load(): Promise<ChartPage> {
  const graph = graphOf(gameMachine);
  const gameScript = gamePageText.slice(
    gamePageText.indexOf('\n'),
    gamePageText.indexOf('</script>'),
  );
  return {
    drawing: await layOut(graph),
    source: sourceOf('src/lib/game/machine.ts', machineText, graph),
    prose: renderProse(prose),
    others: await Promise.all(
      OTHER_CHARTS.map(async ({ file, machine }) => {
        const { width, height } = await layOut(graphOf(machine));
        return { id: machine.id, file, width, height, description: machine.root.description };
      }),
    ),
    binding: `${declarations(bindingText, ['subscribers', 'latest'])}\n\n${declarations(gameScript, ['actor', 'game'])}`,
  };
}
