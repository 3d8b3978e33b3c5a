import { readLink, writeLink } from '$lib/links/learn';
import { latest } from '$lib/statechart/binding';
import { onMount } from 'svelte';
import { on } from 'svelte/events';
import type { Actor } from 'xstate';
import type { courseMachine } from './machine';
import { changeProgress, readProgress, readVisit, storageKey, writeVisit } from './stored';

/** Keeps the course and web storage the same. Call it before the page opens its link. */
export function remember(course: Actor<typeof courseMachine>): void {
  function recall(): void {
    const { done, place = '' } = readProgress();
    const coursePlace = readLink(place, course.getSnapshot().context.steps).place;
    const inCourse = coursePlace && ['course', 'test', 'recap'].includes(coursePlace.kind);
    course.send({
      type: 'RECALL',
      facts: { done, visit: readVisit(), ...(inCourse && { coursePlace }) },
    });
  }

  onMount(recall);

  const recallMarks = (): void =>
    course.send({ type: 'RECALL', facts: { done: readProgress().done } });

  // Back may bring this page back whole, after another page of the tab has gone further.
  function onpageshow({ persisted }: PageTransitionEvent): void {
    // With no place in it, storage is refused, and this page's memory is all that there is.
    if (!persisted || !readProgress().place) return;
    const { place, helpOff, visit } = course.getSnapshot().context;
    recall();
    if (JSON.stringify(course.getSnapshot().context.visit) !== JSON.stringify(visit))
      course.send({ type: 'OPEN', place, helpOff });
  }

  onMount(() => on(window, 'pageshow', onpageshow));
  onMount(() => on(window, 'storage', ({ key }) => key === storageKey() && recallMarks()));

  course.on('marked', ({ link }) =>
    changeProgress((stored) => ({
      ...stored,
      done: [...stored.done.filter((one) => one !== link), link],
    })),
  );
  course.on('forgotten', () => changeProgress(() => ({ done: [] })));

  const { coursePlace, visit } = $derived(latest(course).context);
  const place = $derived(writeLink(coursePlace));
  $effect(() => changeProgress((stored) => ({ ...stored, place })));
  $effect(() => writeVisit(visit));
}
