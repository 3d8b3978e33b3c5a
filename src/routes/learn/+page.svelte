<script lang="ts">
  import { pushState } from '$app/navigation';
  import { mirrorFragment } from '$lib/input/address.svelte';
  import { damageWords } from '$lib/input/link-parts';
  import Coach from '$lib/learn/Coach.svelte';
  import { Lesson } from '$lib/learn/lesson.svelte';
  import LessonTable from '$lib/learn/LessonTable.svelte';
  import { readLink, writeLink } from '$lib/learn/link';
  import Recap from '$lib/learn/Recap.svelte';
  import Sheet from '$lib/learn/Sheet.svelte';
  import Head from '$lib/ui/Head.svelte';
  import NeedsScript from '$lib/ui/NeedsScript.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  // svelte-ignore state_referenced_locally (prerendered, so it never changes)
  const { course } = data;
  const lesson = new Lesson({ kind: 'course', tasks: course });
  let balance = $state(false);
  /** What was wrong with the link, for as long as its place is on show. */
  let notice = $state<{ text: string; link: string }>();

  const link = $derived(writeLink(lesson.context));
  const plan = $derived(lesson.context.plan);
  const inCourse = $derived(plan.kind === 'course');
  const recap = $derived(inCourse && lesson.state === 'finished');

  function open(fragment: string): void {
    const { problems, ...place } = readLink(fragment, course);
    // Opening the table that is already there would drop a tap made while the page loaded.
    if (writeLink(place) !== link) lesson.send({ type: 'OPEN', ...place });
    notice = problems.length > 0 ? { text: damageWords(problems), link } : undefined;
  }

  mirrorFragment({ current: () => link, open, change: pushState });

  $effect(() => {
    // The table has gone, and with it the button that had focus.
    if (lesson.state !== 'finished' || !document.hasFocus()) return;
    document.getElementById(inCourse ? 'recap' : 'end')?.focus({ preventScroll: true });
  });
</script>

<Head title="Learn · Nim" description="Learn to beat Perfect at Nim, by playing ten short steps." />
<NeedsScript what="The course" />

{#if plan.kind === 'set'}{#key plan}<Sheet tasks={plan.tasks} />{/key}{/if}
<div class={{ 'has-sheet': plan.kind === 'set' }}>
  {#if notice?.link === link}<Notice
      text={notice.text}
      ondismiss={() => (notice = undefined)}
    />{/if}
  <div class="learn">
    <Coach {lesson} bind:balance />
    {#if lesson.task}
      <LessonTable {lesson} balance={inCourse ? Boolean(lesson.task.bundles) : balance} />
    {/if}
    <div hidden={!recap}>
      <Recap />
    </div>
  </div>
</div>

<style>
  .learn {
    --row-gap: 6px;
    --headline-size: 1.25rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0 48px;
    max-width: 42rem;
    margin-inline: auto;
  }

  /* The smallest phones: the words, the table and Take still share the screen. */
  @media (max-height: 620px) and (max-width: 519px) {
    .learn {
      --count-leading: 1;
      --headline-size: 1rem;
      --button-height: 44px;
      --words-size: 0.875rem;
      --step-bar: none;
    }
  }

  @media (min-height: 600px) {
    .learn {
      --controls-position: sticky;
    }
  }

  @media (min-width: 62em) {
    .learn {
      --row-gap: 22px;
      --headline-size: 1.5rem;
      grid-template-columns: 18rem minmax(0, 1fr);
      max-width: none;
      margin-top: 12px;
    }
  }

  @media print {
    .has-sheet {
      display: none;
    }
  }
</style>
