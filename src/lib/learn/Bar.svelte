<!-- @component What stands over or beside the table: where the learner is, and the ways to other places. -->
<script lang="ts">
  import { LEVELS, writeLink } from '$lib/links/learn';
  import Print from '$lib/shell/Print.svelte';
  import { dropSecondTap } from '$lib/table/double-tap';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { CourseProps } from './machine';
  import Press from './Press.svelte';
  import Shapes from './Shapes.svelte';
  import { whereIn } from './stops';
  import Stops from './Stops.svelte';
  import type { Button, TaskView } from './tasks/view';

  let { course, send, view }: CourseProps & { view?: TaskView } = $props();

  const SKIP: Button = { label: 'Skip', event: { type: 'SKIP' } };

  const { place, helpOff, coursePlace, visit } = $derived(course.context);
  const { title, count } = $derived(whereIn(course.context));
  const listName = $derived(place.kind === 'set' ? 'Positions' : 'Steps');

  let listOpen = $state(false);

  function toggleList(click: MouseEvent): void {
    dropSecondTap(click);
    listOpen = !listOpen;
  }
</script>

{#snippet link(label: string, href: string)}
  <!-- With rel="external" the browser follows a link that SvelteKit believes is current. -->
  <a class="button quiet" {href} rel="external">{label}</a>
{/snippet}

<div class="where">
  {#if place.kind === 'practice'}
    <Choice
      legend="Practice"
      unseen
      labels={LEVELS}
      value={place.level}
      onchange={(level) => send({ type: 'OPEN', place: { ...place, level }, helpOff })}
    />
  {:else}
    <div class="title">
      {#if count}<p class="label"><Text value={count} /></p>{/if}
      <h2><Text value={title} /></h2>
    </div>
    {#if place.kind === 'set'}<Print />{/if}
    <button class="button small opener" onclick={toggleList}>
      <Text value={listName} />
    </button>
  {/if}
</div>
<div class="tools">
  {#if place.kind === 'set' || place.kind === 'practice'}
    {#if view?.showBundles}<Press
        button={view.showBundles}
        look="button quiet"
        {course}
        {send}
      />{/if}
    {#if view}<Press button={SKIP} look="button quiet" {course} {send} />{/if}
    {#if view && place.kind === 'set'}
      {@render link('Results', writeLink({ ...place, index: place.positions.length }, helpOff))}
    {/if}
    {@render link('Course', writeLink(coursePlace, helpOff))}
  {/if}
  {#if visit.openSet && place.kind !== 'set'}{@render link('Back to your set', visit.openSet)}{/if}
</div>
{#if place.kind === 'shapes' && view}<Shapes small />{/if}
<div class="list"><Stops {course} {send} label={listName} /></div>
{#if listOpen}
  <Dialog title={listName} onclose={() => (listOpen = false)}>
    <Stops {course} {send} label={listName} onleave={toggleList} />
  </Dialog>
{/if}

<style>
  .where,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
  }

  .where {
    margin-bottom: 4px;
  }

  .tools {
    gap: 0;
    margin-inline: -6px;
  }

  .tools > :global(.button.quiet) {
    padding-inline: 6px;
  }

  .title {
    flex: 1 1 5rem;
  }

  h2 {
    font-size: 1.0625rem;
  }

  .list {
    display: none;
  }

  @media (max-width: 359px) {
    h2 {
      font-size: 0.9375rem;
    }

    .where :global(.button.small),
    .tools > :global(.button.quiet) {
      min-height: 36px;
      padding-inline: 8px;
      font-size: 0.8125rem;
    }
  }

  @media print {
    .where,
    .tools {
      display: none;
    }
  }

  @media screen and (min-width: 62em) and (min-height: 481px) {
    h2 {
      font-size: 1.625rem;
    }

    .opener {
      display: none;
    }

    .list {
      display: block;
      margin-top: 12px;
      padding-top: 4px;
      border-top: 1px solid var(--line);
    }
  }
</style>
