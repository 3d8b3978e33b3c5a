<!-- @component A lesson under inspection: a choice of any step, and its task. -->
<script lang="ts">
  import type { ViewProps } from '$lib/inspector/subject';
  import type { courseMachine } from '$lib/learn/flow/machine';
  import { placeOf, viewOfTask } from '$lib/learn/flow/view';
  import TaskTable from '$lib/learn/screens/TaskTable.svelte';
  import { spoken } from '$lib/learn/tasks/spoken';
  import { writeLink, type Place } from '$lib/links/learn';
  import Announcer from '$lib/table/Announcer.svelte';
  import '$lib/table/layouts/inspector.css';
  import Table from '$lib/table/Table.svelte';

  let { snapshot: course, send }: ViewProps<typeof courseMachine> = $props();

  const view = $derived(viewOfTask(course));
  const steps = $derived(course.context.steps);
  const places = $derived<{ title: string; place: Place }[]>([
    ...steps.flatMap(({ name, title, tasks }, at) =>
      tasks.map(({ kind }, index) => ({
        title: `${at + 1}. ${title}${tasks.length > 1 ? `, part ${index + 1}` : ''} (${kind})`,
        place: { kind: 'course', step: name, index } as const,
      })),
    ),
    { title: 'The test', place: { kind: 'test' } },
    { title: 'Practice', place: { kind: 'practice', level: 'classic' } },
  ]);

  function open(link: string): void {
    const { place } = places.find((one) => writeLink(one.place) === link) ?? {};
    send({ type: 'OPEN', place, helpOff: false });
  }
</script>

<Table layout="inspector" phase={view ? (view.scene.phase ?? 'selecting') : 'gameOver'}>
  {#snippet lead()}
    <select
      class="input"
      aria-label="Step of the lesson"
      autocomplete="off"
      bind:value={() => writeLink(placeOf(course)), open}
    >
      {#each places as { title, place } (title)}
        <option value={writeLink(place)}>{title}</option>
      {/each}
    </select>
  {/snippet}
  {#if view}
    <TaskTable {course} {send} {view} />
  {:else}
    <p class="aside">Learn shows a page to read here, and no table. Choose a step to go on.</p>
  {/if}
  <Announcer text={view ? spoken(view) : ''} occasion={course.context.seed} />
</Table>

<style>
  select {
    min-height: 34px;
    margin-bottom: 3px;
    font-size: 0.875rem;
  }
</style>
