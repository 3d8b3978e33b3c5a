<script lang="ts">
  import { plural } from '$lib/explain/words';
  import Text from '$lib/ui/Text.svelte';
  import type { Scene } from './scene';

  interface Props {
    scene: Scene;
    enabled: boolean;
    onclick: (click: MouseEvent) => void;
    /** A result's offers stand before this button in the page, and Tab should reach them next. */
    leadsOn?: boolean;
  }

  let { scene, enabled, onclick, leadsOn }: Props = $props();

  const amount = $derived(scene.personToMove ? scene.selection?.count : undefined);

  function onkeydown(event: KeyboardEvent): void {
    if (!leadsOn || event.key !== 'Tab' || event.shiftKey) return;
    event.preventDefault();
    document.querySelector<HTMLElement>('.result .button')?.focus();
  }
</script>

<!-- Once it has led on, Tab passes it by, or the keys would go round in a circle. -->
<button
  class="button take reserved primary"
  style:opacity={leadsOn ? 0.4 : undefined}
  tabindex={leadsOn ? -1 : undefined}
  data-main
  data-longest="Take 31 counters"
  aria-disabled={!enabled}
  aria-describedby="note"
  {onclick}
  {onkeydown}
>
  <Text value={amount ? `Take ${plural(amount, 'counter')}` : 'Take'} />
</button>
