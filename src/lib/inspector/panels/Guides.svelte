<!-- @component The tour's buttons, and the one line that says what to do. -->
<script lang="ts">
  import { bringIntoView } from '$lib/ui/attention';
  import { once } from '$lib/ui/double-press';
  import Text from '$lib/ui/Text.svelte';
  import type { InspectorProps } from '../machine';

  let { inspector, send }: InspectorProps = $props();

  const { tourStep } = $derived(inspector.context);
  const { tour } = $derived(inspector.context.subject);
  const step = $derived(inspector.matches('touring') ? tour[tourStep] : undefined);
  const next = $derived(
    tourStep < tour.length - 1 ? `Next (${tourStep + 1}/${tour.length})` : 'Done',
  );
  const advice = $derived.by(() => {
    if (inspector.matches({ manual: 'running' }))
      return 'Boxes are states: what the code is doing. Arrows are events. Make a move.';
    return inspector.can({ type: 'STEP' })
      ? 'Paused. Press Step to go on.'
      : 'Paused. A timer will wait for Step.';
  });

  /** The fragment holds the table, so the link must not replace it. */
  function showLegend(click: MouseEvent): void {
    click.preventDefault();
    const legend = document.getElementById('legend');
    legend?.focus({ preventScroll: true });
    bringIntoView(legend, 'start');
  }
</script>

<div class="tour">
  {#if step}<button class="button" onclick={once(() => send({ type: 'LEAVE' }))}>Leave</button>{/if}
  <button class="button primary" onclick={once(() => send({ type: 'TOUR' }))}>
    <Text value={step ? next : 'Tour'} />
  </button>
</div>
<div class="advice">
  <p class={step ? 'notice' : 'unseen'} role="status"><Text value={step?.say} /></p>
  {#if !step}
    <p><Text value={advice} /> <a href="#legend" onclick={showLegend}>How to read it</a></p>
  {/if}
</div>

<style>
  .advice {
    min-height: var(--advice-height);
    color: var(--muted);
    font-size: var(--advice-size);
    line-height: 1.2;
  }

  .notice {
    padding: 0.2em 0.7em;
    border-radius: 10px;
    color: var(--ink);
    font-size: max(1em, 0.8125rem);
  }

  a {
    white-space: nowrap;
  }
</style>
