<script lang="ts">
  import { viewOfChild } from '$lib/game/child';
  import type { GameEvent, GameSnapshot } from '$lib/game/machine';
  import { freshSeed } from '$lib/game/seed';
  import { setupFor } from '$lib/game/settings';
  import { viewOf } from '$lib/game/view';
  import Inspector from '$lib/inspector/Inspector.svelte';
  import { entryIn } from '$lib/inspector/running/log';
  import { inspectorMachine, SPEEDS, type InspectorEvent } from '$lib/inspector/machine';
  import { snapshotAt } from '$lib/inspector/running/record';
  import type { Subject } from '$lib/inspector/subject';
  import type { CourseEvent } from '$lib/learn/flow/context';
  import type { CourseSnapshot } from '$lib/learn/flow/machine';
  import { placeOf } from '$lib/learn/flow/view';
  import { mirrorFragment } from '$lib/links/address.svelte';
  import { MACHINES, readLink, writeLink, type MachineName } from '$lib/links/chart';
  import Head from '$lib/shell/Head.svelte';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import { latest, run } from '$lib/statechart/binding';
  import type { StudyEvent, StudySnapshot } from '$lib/study/machine';
  import Playing from '$lib/study/Playing.svelte';
  import { gameSubject, replayOf } from '$lib/subjects/game';
  import GameTable from '$lib/subjects/GameTable.svelte';
  import { lessonSubject } from '$lib/subjects/lesson';
  import LessonTable from '$lib/subjects/LessonTable.svelte';
  import { tableEvents } from '$lib/subjects/moves';
  import { studySubject } from '$lib/subjects/study';
  import { earlyChoice, earlySettings } from '$lib/table/early-choices';
  import Settings from '$lib/table/Settings.svelte';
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
  const [seed, speed] = [freshSeed(), earlyChoice(SPEEDS)];
  const inspect = (subject: Subject): Actor<typeof inspectorMachine> =>
    run(createActor(inspectorMachine, { input: { subject, speed } }));

  // Each keeps its log while another is on show.
  const inspectors = {
    game: inspect(gameSubject({ ...setupFor(earlySettings()), seed })),
    study: inspect(studySubject(seed)),
    lesson: inspect(lessonSubject({ steps, seed })),
  };
  const chosenEarly = earlyChoice(['study', 'lesson']);
  const panel = earlyChoice(['log', 'context', 'source']);

  let machine = $state<MachineName>(chosenEarly ?? 'game');

  const inspector = $derived(latest(inspectors[machine]));
  const entry = $derived(entryIn(inspector.context));
  const snapshot = $derived(snapshotAt(inspector.context.subject, entry));
  const paused = $derived(
    Boolean(entry.timer) &&
      (inspector.matches({ manual: 'stopped' }) || inspector.matches('touring')),
  );

  const damage = mirrorFragment({
    current: () =>
      writeLink({ machine, lesson: machine === 'lesson' ? placeOf(snapshot) : undefined }),
    open(link) {
      const { game, lesson, problems, ...place } = readLink(link, steps);
      machine = link ? place.machine : (chosenEarly ?? 'game');
      if (game) inspectors.game.send({ type: 'LOAD', input: game, script: replayOf(game) });
      if (lesson)
        inspectors.lesson.send({
          type: 'SEND',
          event: { type: 'OPEN', place: lesson, helpOff: false },
        });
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

{#snippet game(snapshot: GameSnapshot, send: (event: GameEvent) => void)}
  {const game = $derived(viewOf(snapshot))}
  <GameTable {game} {send} {paused}>
    <button class="button" onclick={() => send(tableEvents(game).RESTART)}>Restart</button>
  </GameTable>
{/snippet}

{#snippet study(study: StudySnapshot, send: (event: StudyEvent) => void)}
  <GameTable game={viewOfChild(study)} {send} {paused} bundles={study.context.showBundles}>
    <Playing {study} {send} />
  </GameTable>
{/snippet}

{#snippet lesson(course: CourseSnapshot, send: (event: CourseEvent) => void)}
  <LessonTable {course} {send} />
{/snippet}

<p class="about">The real XState machines of this site. Press any part to see its code.</p>
<div class="follows-link">
  <Notice text={damage.notice} ondismiss={damage.dismiss} />
  <!-- An inspector of its own for each, so that no view ever gets another machine's snapshot. -->
  {#each [machine] as name (name)}
    <Inspector
      inspector={latest(inspectors[name])}
      {send}
      {charts}
      {panel}
      view={{ game, study, lesson }[name]}
    >
      <Choice legend="Machine" unseen labels={MACHINES} value={name} onchange={choose} />
    </Inspector>
  {/each}
  {#if machine === 'game'}
    <div class="settings">
      <Settings
        seats={snapshot.context.seats}
        onchange={(setup) => send({ type: 'SEND', event: { type: 'RESTART', setup } })}
      />
    </div>
  {/if}
</div>
<Reference {...data} />

<style>
  :global([data-page='chart.html'] body) {
    --gutter: clamp(10px, 2vw, 32px);
    max-width: 100rem;
  }

  /* It stands in the header's free middle, where there is one. The game page then carries none of it. */
  .about {
    display: none;

    @media (min-width: 72em) {
      display: block;
      height: 0;
      font-size: 0.875rem;
      text-align: center;
      translate: 0 -2.625rem;
      pointer-events: none;
    }
  }

  .settings {
    max-width: 32rem;
    margin-top: 16px;
  }
</style>
