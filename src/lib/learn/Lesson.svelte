<!-- @component The course's snapshot, drawn: the coach, and a task or an ending. -->
<script lang="ts">
  import { listOf } from '$lib/explain/words';
  import { writeLink } from '$lib/links/learn';
  import { rowSizes } from '$lib/nim/rules';
  import Announcer from '$lib/table/Announcer.svelte';
  import { reveal } from '$lib/table/focus';
  import Table from '$lib/table/Table.svelte';
  import Coach from './Coach.svelte';
  import type { CourseEvent, CourseSnapshot } from './machine';
  import Passed from './Passed.svelte';
  import Recap from './Recap.svelte';
  import Results from './Results.svelte';
  import { viewOfTask } from './view';
  import type { Intent, TaskView } from './tasks/view';
  import TaskTable from './TaskTable.svelte';

  interface Props {
    course: CourseSnapshot;
    send: (event: CourseEvent) => void;
    /** Its words, as HTML. */
    recap: string;
  }

  let { course, send, recap }: Props = $props();

  const { context } = $derived(course);
  const screen = $derived(viewOfTask(course));
  const accepts = (event: Intent): boolean => course.can({ type: 'PRESS', event });

  const { place, helpOff } = $derived(context);
  const prompt = $derived(screen?.buttons[0]?.label);

  // With large text the page is taller than the screen. A new place then scrolls to its words, and a
  // verdict or a new question to its buttons.
  let shownPlace: unknown;
  $effect(() => {
    void prompt;
    if (shownPlace && place !== shownPlace) scrollTo(0, 0);
    if (shownPlace) void reveal(place === shownPlace ? 'controls' : 'words');
    shownPlace = place;
  });

  function spoken({ announcement, say = '', scene, headline, note }: TaskView): string {
    const rows = `The rows hold ${listOf(rowSizes(scene.position))}.`;
    return announcement ?? `${headline.replace(/\w$/, '$&.')} ${note} ${rows} ${say}`;
  }
</script>

<Table layout="lesson" phase={screen ? (screen.scene.phase ?? 'selecting') : 'gameOver'}>
  {#snippet lead()}<Coach {context} {screen} {accepts} {send} />{/snippet}
  {#if screen}
    <TaskTable {screen} {accepts} {helpOff} {send} />
  {:else if place.kind === 'recap'}
    <Recap html={recap} />
  {:else if place.kind === 'test'}
    <Passed
      recap={writeLink({ kind: 'recap' }, helpOff)}
      onretake={() => send({ type: 'RETAKE' })}
    />
  {:else if place.kind === 'set'}
    <Results {context} set={place} />
  {/if}
  <Announcer text={screen ? spoken(screen) : ''} occasion={course.children.task} />
</Table>
