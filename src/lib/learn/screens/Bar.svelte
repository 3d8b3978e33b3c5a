<!-- @component What stands over or beside the table: where the learner is, and the ways to other places. -->
<script lang="ts">
  import { LEVELS, writeLink } from '$lib/links/learn';
  import Print from '$lib/shell/Print.svelte';
  import { bringIntoView } from '$lib/ui/attention';
  import { once } from '$lib/ui/double-press';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Text from '$lib/ui/Text.svelte';
  import { tick } from 'svelte';
  import { placeLeft } from '../flow/context';
  import type { CourseProps } from '../flow/machine';
  import Press from './Press.svelte';
  import Shapes from './Shapes.svelte';
  import { whereIn } from '../flow/stops';
  import Stops from './Stops.svelte';
  import type { Button, TaskView } from '../tasks/view';

  let { course, send, view }: CourseProps & { view?: TaskView } = $props();

  const SKIP: Button = { label: 'Skip', event: { type: 'SKIP' } };

  const { level, set, helpOff, openSet } = $derived(course.context);
  const results: Button = $derived({
    label: 'Results',
    event: { type: 'GO_TO', index: set.positions.length },
  });
  const left = $derived(placeLeft(course.context));
  const inSet = $derived(course.matches('set'));
  const hasList = $derived(!course.matches({ set: 'asking' }));
  const { title, count } = $derived(whereIn(course));
  const listName = $derived(inSet ? 'Positions' : 'Steps');

  let listOpen = $state(false);

  const toggleList = once(() => (listOpen = !listOpen));

  /** Scrolls the list alone. `scrollIntoView` would move the page too. */
  function showCurrent(list: HTMLElement): void {
    void title;
    const entry = list.querySelector('[aria-current]')?.getBoundingClientRect();
    const { top, bottom, height } = list.getBoundingClientRect();
    if (entry && (entry.top < top || entry.bottom > bottom))
      list.scrollTop += entry.top - top - height / 2;
  }

  /** The sheet opens round the place in hand, so that a longer list is seen to go on. */
  function showPlace(sheet: HTMLElement): void {
    void tick().then(() => bringIntoView(sheet.querySelector('[aria-current]'), 'center'));
  }
</script>

<svelte:window onpopstate={() => (listOpen = false)} />

{#snippet link(label: string, href: string)}
  <!-- With rel="external" the browser follows a link that SvelteKit believes is current. -->
  <a class="button quiet" {href} rel="external">{label}</a>
{/snippet}

<div class="where not-printed">
  {#if course.matches('practice')}
    <Choice
      legend="Practice"
      labels={LEVELS}
      value={level}
      onchange={(level) => send({ type: 'OPEN', place: { kind: 'practice', level }, helpOff })}
    />
  {:else}
    <div class="title">
      {#if count}<p class="label"><Text value={count} /></p>{/if}
      <h2><Text value={title} /></h2>
    </div>
  {/if}
  {#if inSet}<Print />{/if}
  {#if hasList}
    <button class="button small opener" onclick={toggleList}>
      <Text value={listName} />
    </button>
  {/if}
</div>
<div class="tools not-printed">
  {#if view?.showBundles}<Press button={view.showBundles} look="button quiet" {send} />{/if}
  {#if inSet || course.matches('practice')}
    {#if view}<Press button={SKIP} look="button quiet" {send} />{/if}
    {#if view && inSet}
      <Press button={results} look="button quiet" {send} />
    {/if}
    {@render link('Course', writeLink(left, helpOff))}
  {:else if course.matches('recap') && left.kind !== 'recap'}
    {@render link('Back to the course', writeLink(left, helpOff))}
  {/if}
  {#if openSet && !inSet}{@render link('Back to your set', openSet)}{/if}
</div>
{#if course.matches('shapesGame')}<Shapes small />{/if}
{#if hasList}<div class="list" {@attach showCurrent}>
    <Stops {course} {send} label={listName} />
  </div>{/if}
{#if listOpen}
  <Dialog title={listName} onclose={() => (listOpen = false)}>
    <div {@attach showPlace}><Stops {course} {send} label={listName} onleave={toggleList} /></div>
  </Dialog>
{/if}

<style>
  .where,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  .where {
    margin-bottom: 4px;
  }

  /* Practice's name and levels together are as high as Steps. */
  @media (not (--wide)), (--sideways) {
    .where {
      --choice-height: 26px;
      --choice-size: 0.7rem;
      --legend-gap: 0px;
    }

    .where > :global(fieldset) {
      flex-basis: 14rem;
    }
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

  @media (--narrow) {
    .where {
      margin-bottom: 0;
    }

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

  @media screen and (--broad) and (--upright) {
    h2 {
      font-size: 1.625rem;
    }

    .opener {
      display: none;
    }

    .list {
      display: block;
      min-height: 0;
      margin: 12px -12px 0;
      padding: 4px 12px;
      overflow-y: auto;
      border-top: 1px solid var(--line);
    }
  }
</style>
