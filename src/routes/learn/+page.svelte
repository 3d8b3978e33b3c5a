<script lang="ts">
  import { freshSeed } from '$lib/game/seed';
  import { latest, run } from '$lib/statechart/binding';
  import { isSelecting, type CourseEvent } from '$lib/learn/flow/context';
  import { courseMachine } from '$lib/learn/flow/machine';
  import { whereIn } from '$lib/learn/flow/stops';
  import { placeOf } from '$lib/learn/flow/view';
  import Lesson from '$lib/learn/screens/Lesson.svelte';
  import Sheet from '$lib/learn/screens/Sheet.svelte';
  import { webStorage } from '$lib/learn/storage/actor';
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
  const machine = courseMachine.provide({ actors: { storage: webStorage } });
  const actor = run(createActor(machine, { input: { steps, seed: freshSeed() } }));
  const course = $derived(latest(actor));
  const { set, helpOff } = $derived(course.context);
  const { positions } = $derived(set);

  const showsSheet = $derived(
    course.matches('set') && !course.matches({ set: { attempt: 'results' } }),
  );

  let warning = $state('');
  const firstRefusal = actor.on('NOT_KEPT', () => {
    warning = 'This browser is not storing your results. They last only while this page is open.';
    firstRefusal.unsubscribe();
  });

  const damage = mirrorFragment({
    current: () => writeLink(placeOf(course), helpOff),
    open(link) {
      const { problems, ...opened } = readLink(link, steps);
      actor.send({ type: 'OPEN', ...opened });
      // The address names the place, so that Back and a reload return to it.
      return { problems, rewrite: !opened.place };
    },
    // Back to a place in a set would be a new visit, so a set has one entry in the history.
    isStep: (link) => readLink(link, steps).place?.kind !== 'set',
  });

  function dismiss(): void {
    damage.dismiss();
    warning = '';
  }

  function send(event: CourseEvent): void {
    // The notice is above the table, which must not move under a finger that is selecting.
    if (!isSelecting(event)) dismiss();
    actor.send(event);
  }
</script>

<Head
  place={whereIn(course).title}
  description="Learn by playing how to win at Nim, and why it works."
/>
<NeedsScript what="The course" />

{#if showsSheet}{#key positions}<Sheet {positions} withKey={!helpOff} />{/key}{/if}
<div class={['follows-link', { 'not-printed': showsSheet }]}>
  <Notice text={`${damage.notice} ${warning}`.trim()} ondismiss={dismiss} />
  <Lesson {course} {send} recap={data.recap} />
</div>
