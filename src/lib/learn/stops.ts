import { writeLink, type Place } from '$lib/links/learn';
import type { CourseContext } from './machine';

/** One link of the progress bar: a step of the course, or a position of a set. */
export interface Stop {
  readonly title: string;
  readonly place: Place;
  /** Solved in this visit. */
  readonly done: boolean;
  readonly current: boolean;
}

export function stopsIn({ steps, place, outcomes }: CourseContext): Stop[] {
  const solved = (at: Place): boolean => (outcomes[writeLink(at)] ?? 'skipped') !== 'skipped';
  if (place.kind === 'set') {
    return place.positions.map((_, index) => ({
      title: `Position ${index + 1}`,
      place: { ...place, index },
      done: solved({ ...place, index }),
      current: index === place.index,
    }));
  }
  return steps.map(({ name: step, title, tasks }) => ({
    title,
    place: { kind: 'course', step, index: 0 },
    done: tasks.every((_, index) => solved({ kind: 'course', step, index })),
    current: place.kind === 'course' && place.step === step,
  }));
}

/** "Step 7 of 10 · part 2". */
export function whereWords(context: CourseContext): string {
  const { place } = context;
  const stops = stopsIn(context);
  const at = stops.findIndex(({ current }) => current);
  if (at < 0) return 'The end';
  if (place.kind !== 'course') return `Position ${at + 1} of ${stops.length}`;
  return `Step ${at + 1} of ${stops.length}${place.index > 0 ? ` · part ${place.index + 1}` : ''}`;
}
