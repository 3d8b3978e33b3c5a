<script lang="ts">
  import { freshSeed } from '$lib/game/seed';
  import { setupFor } from '$lib/game/settings';
  import Inspector from '$lib/inspector/Inspector.svelte';
  import {
    chosenAmong,
    inspectorMachine,
    SPEEDS,
    type InspectorEvent,
  } from '$lib/inspector/machine';
  import { newest } from '$lib/inspector/running/log';
  import { actorsAt } from '$lib/inspector/running/record';
  import { mirrorFragment } from '$lib/links/address.svelte';
  import {
    MACHINES,
    readLink,
    writeLink,
    type ChartPlace,
    type MachineName,
  } from '$lib/links/chart';
  import Head from '$lib/shell/Head.svelte';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import { latest, run } from '$lib/statechart/binding';
  import { gameSubject } from '$lib/subjects/game';
  import { lessonSubject } from '$lib/subjects/lesson';
  import type { LinkedSubject } from '$lib/subjects/linked';
  import { studySubject } from '$lib/subjects/study';
  import { earlyChoice, earlySettings } from '$lib/table/early-choices';
  import Choice from '$lib/ui/Choice.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import '$lib/ui/panels.css';
  import { tick } from 'svelte';
  import { createActor, type Actor } from 'xstate';
  import type { PageProps } from './$types';
  import Reference from './Reference.svelte';

  let { data }: PageProps = $props();

  // svelte-ignore state_referenced_locally (prerendered, so it never changes)
  const { steps, charts } = data;
  const [seed, speed] = [freshSeed(), earlyChoice(SPEEDS) ?? 'slow'];
  const subjects: Record<MachineName, LinkedSubject> = {
    game: gameSubject({ ...setupFor(earlySettings()), seed }),
    study: studySubject(seed),
    lesson: lessonSubject({ steps, seed }),
  };
  const inspect = (name: MachineName): Actor<typeof inspectorMachine> =>
    run(createActor(inspectorMachine, { input: { subject: subjects[name], speed } }));

  // Each keeps its log while another is on show.
  const inspectors = { game: inspect('game'), study: inspect('study'), lesson: inspect('lesson') };
  const chosenEarly = earlyChoice(['study', 'lesson']);
  const panel = earlyChoice(['log', 'context', 'source']);

  let machine = $state<MachineName>(chosenEarly ?? 'game');

  /** Of the newest entry, so that a rewind leaves the address alone. */
  function placeReached(): ChartPlace {
    const { context } = latest(inspectors[machine]);
    const { root, actors } = actorsAt(context.subject, newest(context));
    const moved = context.lane !== (context.subject.lane ?? '/');
    const lane = moved ? chosenAmong(actors, context.lane).snapshot.machine.id : undefined;
    return { ...subjects[machine].place(root), lane };
  }

  const damage = mirrorFragment({
    current: () => writeLink(placeReached()),
    open(link) {
      const { problems, ...place } = readLink(link, steps);
      machine = link ? place.machine : (chosenEarly ?? 'game');
      const loading = subjects[machine].open(place);
      if (loading) inspectors[machine].send({ type: 'LOAD', ...loading });
      if (place.lane) inspectors[machine].send({ type: 'CHOOSE', machine: place.lane });
      // A lesson's rows are not in its link, so its moves are checked only as they are played.
      const played = placeReached().lesson?.moves.length ?? 0;
      if (played < (place.lesson?.moves.length ?? 0))
        problems.push(`Its move ${played + 1} cannot be played here.`);
      return { problems };
    },
  });

  function send(event: InspectorEvent): void {
    damage.dismiss();
    inspectors[machine].send(event);
  }

  async function choose(name: MachineName): Promise<void> {
    damage.dismiss();
    machine = name;
    await tick();
    document.querySelector<HTMLElement>(`input[value=${name}]`)?.focus();
  }
</script>

<Head
  description="Watch the real XState machines of a game of Nim run, parent and child together."
/>
<NeedsScript what="Playing beside the chart" />

<div class="follows-link">
  <Notice text={damage.notice} ondismiss={damage.dismiss} />
  <!-- An inspector of its own for each, so that no view ever gets another machine's snapshot. -->
  {#each [machine] as name (name)}
    <Inspector inspector={latest(inspectors[name])} {send} {charts} {panel}>
      <Choice legend="Machine" unseen labels={MACHINES} value={name} onchange={choose} />
    </Inspector>
  {/each}
</div>
<Reference {...data} />

<style>
  :global([data-page='chart.html'] body) {
    --gutter: clamp(10px, 2vw, 32px);
    max-width: 100rem;
  }
</style>
