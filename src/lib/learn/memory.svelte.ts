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

  // Back may bring this page back whole, after another page of the tab has gone further.
  onMount(() =>
    on(window, 'pageshow', ({ persisted }) => {
      const stored = readVisit();
      if (!persisted || (!stored.test && !stored.openSet)) return;
      const { place, helpOff, visit } = course.getSnapshot().context;
      if (JSON.stringify(stored) === JSON.stringify(visit)) return;
      recall();
      course.send({ type: 'OPEN', place, helpOff });
    }),
  );

  onMount(() =>
    on(window, 'storage', ({ key }) => {
      if (key === storageKey())
        course.send({ type: 'RECALL', facts: { done: readProgress().done } });
    }),
  );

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
