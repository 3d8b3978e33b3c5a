<!-- @component The speed, a step back and a step forward. -->
<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import type { InspectorProps } from '../machine';

  let { inspector, send }: InspectorProps = $props();
</script>

<div>
  <Choice
    legend="Speed"
    unseen
    labels={{ normal: 'Normal', slow: 'Slow motion', paused: 'Pause' }}
    value={inspector.matches('touring') ? 'paused' : inspector.context.speed}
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

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
