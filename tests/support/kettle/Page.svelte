<script lang="ts">
  import Inspector from '$lib/inspector/Inspector.svelte';
  import { inspectorMachine } from '$lib/inspector/machine';
  import { latest, run } from '$lib/statechart/binding';
  import '$lib/ui/base.css';
  import '$lib/ui/panels.css';
  import { createActor } from 'xstate';
  import { kettleMachine } from './machine';

  let { data } = $props();

  const subject = { machine: kettleMachine, input: { cups: 2 } };
  const actor = run(createActor(inspectorMachine, { input: { subject } }));
</script>

<Inspector inspector={latest(actor)} send={actor.send} charts={data.charts}>
  {#snippet view(kettle, send)}
    <button onclick={() => send({ type: 'SWITCH' })}>The kettle is {kettle.value}</button>
  {/snippet}
</Inspector>
