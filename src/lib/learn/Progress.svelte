<!-- @component Where the learner is, with a link to every step. Nothing is locked. -->
<script lang="ts">
  import { writeLink } from '$lib/links/learn';
  import Print from '$lib/shell/Print.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { CourseContext } from './machine';
  import { stopsIn, whereWords } from './stops';

  let { context }: { context: CourseContext } = $props();

  const inSet = $derived(context.place.kind === 'set');
  const stops = $derived(stopsIn(context));
</script>

<div class="where">
  <p><Text value={whereWords(context)} /></p>
  {#if context.place.kind === 'set'}
    {const end = $derived({ ...context.place, index: stops.length })}
    <a href={writeLink(end, context.helpOff)} rel="external">Results</a>
    <Print />
  {:else}
    <a href={writeLink({ kind: 'practice', level: 'classic' }, context.helpOff)} rel="external">
      Practice
    </a>
  {/if}
</div>
<!-- With rel="external" the browser follows a link that SvelteKit believes is current. -->
<nav aria-label={inSet ? 'Positions' : 'Steps'}>
  {#each stops as { title, place, chapter, done, current }, index (title)}
    {#if chapter !== stops[index - 1]?.chapter}<b class="label">{chapter}</b>{/if}
    <a
      href={writeLink(place, context.helpOff)}
      rel="external"
      class={{ done }}
      title={done ? 'Done' : undefined}
      aria-current={current ? 'step' : undefined}
    >
      <span>{title}</span>
    </a>
  {/each}
</nav>

<style>
  .where {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 6px;
    font-size: 0.8125rem;
  }

  nav {
    display: flex;
    gap: 0 3px;
  }

  p {
    margin-right: auto;
    color: var(--muted);
    font-weight: 600;
  }

  nav a {
    position: relative;
    flex: 1;
    padding: 8px 0 10px;
    color: var(--muted);
    text-decoration: none;
  }

  nav a::before {
    content: '';
    display: block;
    height: 6px;
    border: 1px solid var(--edge);
    border-radius: 6px;
  }

  nav .done::before {
    background: var(--sage);
  }

  nav [aria-current]::before {
    border-color: var(--accent);
  }

  nav [aria-current]:not(.done)::before {
    background: var(--accent);
  }

  @media not (min-width: 62em) {
    /* A gap between chapters. */
    b:not(:first-child) {
      width: 3px;
    }

    b {
      font-size: 0;
    }

    span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @media (min-width: 62em) {
    nav {
      order: 1;
      flex-direction: column;
      gap: 0;
      margin-top: 8px;
      padding-top: 12px;
      border-top: 1px solid var(--line);
      font-size: 0.875rem;
    }

    nav a {
      display: flex;
      align-items: center;
      gap: 10px;
      padding: 1px 0;
    }

    b:not(:first-child) {
      margin-top: 6px;
    }

    nav a::before {
      width: 14px;
      height: 11px;
    }

    nav a:is(:hover, [aria-current]) {
      color: var(--ink);
    }
  }
</style>
