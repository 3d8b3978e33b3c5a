<script lang="ts">
  import { pushState } from '$app/navigation';
  import { freshSeed, latest, run } from '$lib/game/actor';
  import Lesson from '$lib/learn/Lesson.svelte';
  import { courseMachine } from '$lib/learn/machine';
  import Sheet from '$lib/learn/Sheet.svelte';
  import { mirrorFragment } from '$lib/links/address.svelte';
  import { readLink, writeLink } from '$lib/links/learn';
  import Head from '$lib/shell/Head.svelte';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import { createActor } from 'xstate';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  // svelte-ignore state_referenced_locally (prerendered, so it never changes)
  const { steps } = data;
  const actor = run(createActor(courseMachine, { input: { steps, seed: freshSeed() } }));
  const course = $derived(latest(actor));
  const { place, helpOff } = $derived(course.context);

  mirrorFragment({
    current: () => writeLink(place, helpOff),
    open: (link) => actor.send({ type: 'OPEN', ...readLink(link, steps) }),
    change: pushState,
  });
</script>

<Head title="Learn · Nim" description="Learn by playing how to win at Nim, and why it works." />
<NeedsScript what="The course" />

{#if place.kind === 'set'}{#key place}<Sheet
      positions={place.positions}
      withKey={!helpOff}
    />{/key}{/if}
<div class={['follows-link', { 'has-sheet': place.kind === 'set' }]}>
  <Lesson {course} send={actor.send} recap={data.recap} />
</div>

<style>
  @media print {
    .has-sheet {
      display: none;
    }
  }
</style>
