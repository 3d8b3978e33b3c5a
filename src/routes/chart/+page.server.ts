import type { Drawing } from '$lib/chart/drawing';
import { graphOf } from '$lib/chart/graph';
import { layOut } from '$lib/chart/layout.server';
import { declarations, sourceOf, type Source } from '$lib/chart/source.server';
import bindingText from '$lib/game/actor.ts?raw';
import { gameMachine } from '$lib/game/machine';
import machineText from '$lib/game/machine.ts?raw';
import gamePageText from '../+page.svelte?raw';

export async function load(): Promise<{ drawing: Drawing; source: Source; binding: string }> {
  const graph = graphOf(gameMachine);
  const gameScript = gamePageText.slice(
    gamePageText.indexOf('\n'),
    gamePageText.indexOf('</script>'),
  );
  return {
    drawing: await layOut(graph),
    source: sourceOf(machineText, graph),
    binding: `${declarations(bindingText, ['latest'])}\n\n${declarations(gameScript, ['actor', 'game'])}`,
  };
}
