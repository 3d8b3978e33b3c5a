import type { Place } from '$lib/links/learn';
import { TEST_LENGTH } from './exam';
import type { CourseContext } from './machine';
import { keyOf } from './plan';

/** One link of the progress bar: a step of the course, or a position of a set. */
export interface Stop {
  readonly title: string;
  readonly chapter?: string;
  readonly place: Place;
  readonly parts: number;
  /** Solved in this visit. */
  readonly done: boolean;
  readonly current: boolean;
}

export function stopsIn({ steps, place, outcomes }: CourseContext): Stop[] {
  const solved = (at: Place): boolean => (outcomes[keyOf(at)] ?? 'skipped') !== 'skipped';
  if (place.kind === 'set') {
    return place.positions.map((_, index) => ({
      title: `Position ${index + 1}`,
      place: { ...place, index },
      parts: 1,
      done: solved({ ...place, index }),
      current: index === place.index,
    }));
  }
  const taught = steps.map(({ name: step, chapter, title, tasks }): Stop => ({
    title,
    chapter,
    place: { kind: 'course', step, index: 0 },
    parts: tasks.length,
    done: tasks.every((_, index) => solved({ kind: 'course', step, index })),
    current: place.kind === 'course' && place.step === step,
  }));
  const test: Stop = {
    title: 'The test',
    chapter: steps.at(-1)?.chapter,
    place: { kind: 'test', index: 0 },
    parts: 1,
    done: solved({ kind: 'test', index: TEST_LENGTH - 1 }),
    current: place.kind === 'test',
  };
  const recap: Stop = {
    ...test,
    title: 'Recap',
    place: { kind: 'recap' },
    done: false,
    current: place.kind === 'recap',
  };
  return [...taught, test, recap];
}

/** "Bundles · Step 7 of 16 (2/3)". */
export function whereWords(context: CourseContext): string {
  const { place } = context;
  const stops = stopsIn(context);
  const at = stops.findIndex(({ current }) => current);
  const stop = stops[at];
  if (!stop || !('index' in place)) return place.kind === 'recap' ? 'Recap' : 'The end';
  const number = `${at + 1} of ${stops.filter((one) => one.place.kind !== 'recap').length}`;
  if (place.kind === 'set') return `Position ${number}`;
  if (place.kind === 'test') return `The test · Step ${number}`;
  return `${stop.chapter} · Step ${number}${stop.parts > 1 ? ` (${place.index + 1}/${stop.parts})` : ''}`;
}
