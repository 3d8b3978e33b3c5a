<!-- @component The speed, a step back and a step forward. -->
<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import type { InspectorProps } from '../machine';

  let { inspector, send }: InspectorProps = $props();

  const speed = $derived(inspector.matches('touring') ? 'paused' : inspector.context.speed);
</script>

<div class="transport">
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
