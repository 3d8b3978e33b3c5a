<!-- @component The two ways to be shown round: the demo, and the tour with its words. -->
<script lang="ts">
  import { dropSecondPress } from '$lib/ui/double-press';
  import Text from '$lib/ui/Text.svelte';
  import type { InspectorProps } from '../machine';

  let { inspector, send }: InspectorProps = $props();

  const { subject, tourStep } = $derived(inspector.context);
  const { demo, tour } = $derived(subject);
  const watching = $derived(inspector.matches('watching'));
  const step = $derived(inspector.matches('touring') ? tour[tourStep] : undefined);
  const next = $derived(
    tourStep < tour.length - 1 ? `Next (${tourStep + 1}/${tour.length})` : 'Done',
  );

  function press(click: MouseEvent, type: 'WATCH' | 'TOUR' | 'LEAVE'): void {
    dropSecondPress(click);
    send({ type });
  }
</script>

<p class={['tour-words', { unseen: !step }]} role="status"><Text value={step?.say} /></p>
{#if step}
  <button class="button demo" onclick={(click) => press(click, 'LEAVE')}>Leave</button>
{:else if demo}
  <button
    class={['button demo', { primary: !watching }]}
    onclick={(click) => press(click, watching ? 'LEAVE' : 'WATCH')}
  >
    <span class="reserved" data-longest={demo.label}>
      <Text value={watching ? 'Take over' : demo.label} />
    </span>
  </button>
{/if}
<button class={['button tour', { primary: step }]} onclick={(click) => press(click, 'TOUR')}>
  <Text value={step ? next : 'Tour'} />
</button>
