<!-- @component The speed, a step back and a step forward, and the one place that says when time stands still. -->
<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { InspectorProps } from '../machine';

  let { inspector, send }: InspectorProps = $props();

  const speed = $derived(
    inspector.matches('touring')
      ? 'paused'
      : inspector.matches('watching')
        ? 'slow'
        : inspector.context.speed,
  );
  const paused = $derived(
    inspector.can({ type: 'STEP' })
      ? 'Paused. Press Step to go on.'
      : 'Paused. A timer will wait for Step.',
  );
</script>

<div>
  <Choice
    legend="Speed"
    unseen
    labels={{ normal: 'Normal', slow: 'Slow motion', paused: 'Pause' }}
    value={speed}
    onchange={(speed) => send({ type: 'SPEED', speed })}
  />
  <button
    class="button"
    aria-disabled={!inspector.can({ type: 'BACK' })}
    onclick={() => send({ type: 'BACK' })}
  >
    Back
  </button>
  <button
    class="button"
    aria-disabled={!inspector.can({ type: 'STEP' })}
    onclick={() => send({ type: 'STEP' })}
  >
    Step
  </button>
</div>
<p><Text value={speed === 'paused' ? paused : ''} /></p>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  p {
    min-height: 1.35em;
    color: var(--accent);
    font: 700 0.75rem / 1.35 var(--sans);
    text-align: center;
  }
</style>
