<script lang="ts">
  import { freshSeed } from '$lib/game/seed';
  import { latest, run } from '$lib/statechart/binding';
  import Lesson from '$lib/learn/Lesson.svelte';
  import { courseMachine, type CourseEvent } from '$lib/learn/machine';
  import { remember } from '$lib/learn/memory.svelte';
  import { whereIn } from '$lib/learn/stops';
  import Sheet from '$lib/learn/Sheet.svelte';
  import { mirrorFragment } from '$lib/links/address.svelte';
  import { readLink, writeLink } from '$lib/links/learn';
  import Head from '$lib/shell/Head.svelte';
  import '$lib/ui/panels.css';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { createActor } from 'xstate';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  // svelte-ignore state_referenced_locally (prerendered, so it never changes)
  const { steps } = data;
  const actor = run(createActor(courseMachine, { input: { steps, seed: freshSeed() } }));
  const course = $derived(latest(actor));
  const { place, helpOff } = $derived(course.context);

  const showsSheet = $derived(place.kind === 'set' && place.index < place.positions.length);

  remember(actor);

  const damage = mirrorFragment({
    current: () => writeLink(place, helpOff),
    open(link) {
      const { problems, ...opened } = readLink(link, steps);
      actor.send({ type: 'OPEN', ...opened });
      // The address names the place, so that Back returns to it.
      return { problems, rewrite: !opened.place };
    },
    steps: true,
  });

  function send(event: CourseEvent): void {
    // The notice is above the table, which must not move under a finger that is selecting.
    if (event.type !== 'TABLE') damage.dismiss();
    actor.send(event);
  }
</script>

<Head
  place={whereIn(course.context).title}
  description="Learn by playing how to win at Nim, and why it works."
/>
<NeedsScript what="The course" />

{#if place.kind === 'set' && showsSheet}{#key place}<Sheet
      positions={place.positions}
      withKey={!helpOff}
    />{/key}{/if}
<div class={['follows-link', { 'has-sheet': showsSheet }]}>
  <Notice text={damage.notice} ondismiss={damage.dismiss} />
  <Lesson {course} {send} recap={data.recap} />
</div>

<style>
  @media print {
    .has-sheet {
      display: none;
    }
  }
</style>
