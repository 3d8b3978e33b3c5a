<!-- @component A link to every step, or a button for every position of a set. Nothing is locked. -->
<script lang="ts">
  import { writeLink } from '$lib/links/learn';
  import type { CourseProps } from '../flow/machine';
  import { stopsIn } from '../flow/stops';
  import Confirm from './Confirm.svelte';

  interface Props extends CourseProps {
    label: string;
    onleave?: (click: MouseEvent) => void;
  }

  let { course, send, label, onleave }: Props = $props();

  const { context } = $derived(course);
  const stops = $derived(stopsIn(course));

  function startAgain(click: MouseEvent): void {
    send({ type: 'START_AGAIN' });
    onleave?.(click);
  }

  /** A link would be a new visit to the set. */
  function goTo(click: MouseEvent, index: number): void {
    send({ type: 'GO_TO', index });
    onleave?.(click);
  }
</script>

<nav aria-label={label}>
  {#each stops as { title, place, chapter, done, current, yours }, index (title)}
    {#if chapter !== stops[index - 1]?.chapter}<b class="label">{chapter}</b>{/if}
    {const entry = $derived({
      class: ['entry', { done }],
      title: done ? 'Done' : undefined,
      'aria-current': current ? ('step' as const) : undefined,
    })}
    {#if place.kind === 'set'}
      <button {...entry} onclick={(click) => goTo(click, index)}>{title}</button>
    {:else}
      <a {...entry} href={writeLink(place, context.helpOff)} rel="external" onclick={onleave}>
        {title}
        {#if yours}<small>Your place</small>{/if}
      </a>
    {/if}
  {/each}
  {#if !course.matches('set')}
    <div class="aside">
      <Confirm label="Start again" look="link" onconfirm={startAgain}>
        This forgets the steps that you have done, your place in the course and your test, in every
        tab on this device. Results of exercise sets stay.
      </Confirm>
    </div>
  {/if}
</nav>

<style>
  nav {
    display: grid;
  }

  b {
    margin: 8px 0 2px;
  }

  .entry {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-inline: -8px;
    padding: 1px 8px;
    color: var(--ink);
    font-size: 0.9375rem;
    text-decoration: none;
  }

  .entry::before {
    content: '';
    display: grid;
    flex: none;
    place-content: center;
    width: 1.4em;
    height: 1.4em;
    border: 1px solid var(--edge);
    border-radius: 50%;
    font-size: 0.75em;
    font-weight: 700;
  }

  .done::before {
    content: '✓';
    content: '✓' / '';
    border-color: var(--good);
    background: var(--good);
    color: var(--paper);
    forced-color-adjust: none;
  }

  small {
    margin-left: auto;
    color: var(--accent);
    font-weight: 600;
  }

  div {
    margin-top: 10px;
  }

  @media (pointer: coarse) {
    .entry {
      padding-block: 7px;
    }
  }
</style>
