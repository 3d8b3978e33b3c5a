<!-- @component What stands over or beside the table: where the learner is, and what to do. -->
<script lang="ts">
  import { ruleWords } from '$lib/explain/words';
  import { LEVELS, writeLink } from '$lib/links/learn';
  import Choice from '$lib/ui/Choice.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { CourseContext, CourseEvent } from './machine';
  import Press from './Press.svelte';
  import Progress from './Progress.svelte';
  import { stopsIn } from './stops';
  import type { Button, Intent, TaskView } from './tasks/view';

  interface Props {
    context: CourseContext;
    screen: TaskView | undefined;
    accepts: (event: Intent) => boolean;
    send: (event: CourseEvent) => void;
  }

  let { context, screen, accepts, send }: Props = $props();

  const SKIP: Button = { label: 'Skip', event: { type: 'SKIP' } };

  const { place, helpOff } = $derived(context);
  const onpress = (event: Intent): void => send({ type: 'PRESS', event });
</script>

<div class="coach">
  {#if place.kind === 'practice'}
    <Choice
      legend="Practice"
      unseen
      labels={LEVELS}
      value={place.level}
      onchange={(level) => send({ type: 'OPEN', place: { ...place, level }, helpOff })}
    />
  {:else}
    <Progress {context} />
  {/if}
  {#if screen}
    <div class="words" id="words">
      {#if screen.say}
        {const title = $derived(stopsIn(context).find(({ current }) => current)?.title)}
        {#if title}<h2><Text value={title} /></h2>{/if}
        <p class={{ question: screen.asks }}><Text value={screen.say} /></p>
      {:else}
        <p class="rule"><Text value={ruleWords(screen.scene.start)} /></p>
        <div class="cluster">
          {#if screen.showBundles}
            <Press button={screen.showBundles} look="button small" {accepts} {onpress} />
          {/if}
          <Press button={SKIP} look="button quiet" {accepts} {onpress} />
          <a class="aside" href={writeLink(context.coursePlace, helpOff)} rel="external">Course</a>
        </div>
      {/if}
    </div>
  {/if}
</div>

<style>
  .coach {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  /* Room for three lines, so that the table keeps its place from step to step. */
  .words {
    min-height: 4.2em;
    margin-bottom: 6px;
    font-size: var(--words-size);
    line-height: 1.4;
  }

  h2 {
    display: none;
  }

  .question {
    font-weight: 600;
  }

  .rule {
    color: var(--muted);
    font: italic 1em / 1.35 var(--serif);
  }

  .cluster a {
    margin-left: auto;
  }

  @media (min-width: 62em) {
    .words {
      min-height: 10.5rem;
    }

    h2 {
      display: block;
      margin: 6px 0 8px;
      font-size: 1.75rem;
    }

    .rule {
      margin: 12px 0;
    }
  }
</style>
