<script lang="ts">
  import { plural } from '$lib/explain/words';
  import Text from '$lib/ui/Text.svelte';
  import type { Scene } from './scene';

  let {
    scene,
    enabled,
    onclick,
  }: { scene: Scene; enabled: boolean; onclick: (click: MouseEvent) => void } = $props();

  const amount = $derived(scene.personToMove ? scene.selection?.count : undefined);
</script>

<button
  class={['button take reserved', scene.phase === 'gameOver' ? 'spent' : 'primary']}
  data-main
  data-longest="Take 31 counters"
  aria-disabled={!enabled}
  aria-describedby="note"
  {onclick}
>
  <Text value={amount ? `Take ${plural(amount, 'counter')}` : 'Take'} />
</button>

<style>
  /* After the end it keeps its place and its focus, but should not draw the eye. */
  button.spent {
    border-color: transparent;
  }
</style>
