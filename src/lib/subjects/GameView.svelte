<script lang="ts">
  import type { gameMachine } from '$lib/game/machine';
  import { viewOf } from '$lib/game/view';
  import type { ViewProps } from '$lib/inspector/subject';
  import GameTable from './GameTable.svelte';
  import { tableEvents } from './moves';

  let { snapshot, send }: ViewProps<typeof gameMachine> = $props();

  const game = $derived(viewOf(snapshot));
</script>

<div class="two-buttons">
  <GameTable {game} {send}>
    <button class="button" onclick={() => send(tableEvents(game).RESTART)}>Restart</button>
  </GameTable>
</div>
