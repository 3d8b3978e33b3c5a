<!-- @component The course's snapshot, drawn: the bar, and a task or a page to read. -->
<script lang="ts">
  import { writeLink } from '$lib/links/learn';
  import { rowSizes } from '$lib/nim/rules';
  import Announcer from '$lib/table/Announcer.svelte';
  import { focusMainButton, reveal } from '$lib/table/focus';
  import KeyReminder from '$lib/table/KeyReminder.svelte';
  import '$lib/table/layouts/lesson.css';
  import Table from '$lib/table/Table.svelte';
  import { mayTakeAttention } from '$lib/ui/attention';
  import { joinAt } from '../course/short-way';
  import { placeLeft } from '../flow/context';
  import Asking from './Asking.svelte';
  import Bar from './Bar.svelte';
  import type { CourseProps } from '../flow/machine';
  import Passed from './Passed.svelte';
  import Recap from './Recap.svelte';
  import Results from './Results.svelte';
  import ShortWay from './ShortWay.svelte';
  import { spoken } from '../tasks/spoken';
  import TaskTable from './TaskTable.svelte';
  import { whereIn } from '../flow/stops';
  import { viewOfTask } from '../flow/view';

  /** `recap` is its words, as HTML. */
  let { course, send, recap }: CourseProps & { recap: string } = $props();

  const view = $derived(viewOfTask(course));
  const { helpOff, openSet, playedAt, seed } = $derived(course.context);
  const title = $derived(whereIn(course).title);
  /** Each task has a seed of its own, so this changes with the task even where the title does not. */
  const place = $derived(`${title} ${seed}`);
  const prompt = $derived(`${view?.buttons[0]?.label} ${Boolean(view?.marks)} ${view?.verdict}`);
  const toRead = $derived(!view);
  const barLines = $derived(
    1 +
      Number(
        course.matches('practice') ||
          course.matches('set') ||
          Boolean(openSet ?? view?.showBundles),
      ) +
      Number(course.matches('shapesGame')),
  );

  /** The place on show, and the one before it, with how far each was scrolled. */
  type Visit = { place: string; title: string; top: number };
  let [shown, before]: (Visit | undefined)[] = [];

  // With large text or a small phone, the page is taller than the screen. A new place then begins at its top, and new
  // words come into view with their buttons. A page to read comes back as it was left.
  $effect(() => {
    void prompt;
    if (shown?.place === place) return void reveal('table', 'controls');
    if (shown) {
      scrollTo(0, toRead && before?.title === title ? before.top : 0);
      if (!toRead) void reveal('table');
      // The list of steps is far from the task, by Tab.
      if (mayTakeAttention() && document.activeElement?.matches('body, nav *')) focusMainButton();
    }
    [before, shown] = [shown, { place, title, top: 0 }];
  });
</script>

<svelte:window onscroll={() => shown && (shown.top = scrollY)} />

<div style:--bar-lines={barLines}>
  <Table layout="lesson" phase={view ? (view.scene.phase ?? 'selecting') : 'gameOver'}>
    {#snippet lead()}<Bar {course} {send} {view} />{/snippet}
    {#if view}
      <TaskTable {course} {send} {view} />
    {:else if course.matches('shortWay')}
      <ShortWay {helpOff} course={joinAt(placeLeft(course.context))} />
    {:else if course.matches('recap')}
      <Recap html={recap} />
    {:else if course.matches({ test: 'passed' })}
      <Passed
        recap={writeLink({ kind: 'recap' }, helpOff)}
        onretake={() => send({ type: 'RETAKE' })}
      />
    {:else if course.matches({ set: 'asking' })}
      <Asking {playedAt} {send} />
    {:else if course.matches({ set: { attempt: 'results' } })}
      <Results {course} {send} />
    {/if}
    {#snippet extras()}
      <!-- It keeps its room, so that the buttons stand in one place on every step. -->
      <div style:visibility={view?.canTake === undefined ? 'hidden' : undefined}>
        <KeyReminder rows={view ? rowSizes(view.scene.start).length : 1} />
      </div>
    {/snippet}
    <Announcer text={view ? spoken(view) : ''} occasion={course.children.task} />
  </Table>
</div>
