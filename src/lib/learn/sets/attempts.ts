// One pupil's attempt at an exercise set. All of it is plain facts.
import { writeLink, type ExerciseSet } from '$lib/links/learn';
import type { Effort } from '../tasks/task';

export type Help = 'on' | 'off' | 'mixed';

export interface Attempt {
  /** Missing until something is played. */
  readonly help?: Help;
  /** For each position, everything up to its first win. */
  readonly efforts: readonly Effort[];
}

export const NO_ATTEMPT: Attempt = { efforts: [] };

/** The link that is handed out, without `help`. */
export const keyOf = (set: ExerciseSet): string => writeLink({ ...set, index: undefined });

/** Adds news to the position on show. One that has been won keeps that result. */
export function noting(attempt: Attempt, set: ExerciseSet, news: Effort, now: Help): Attempt {
  const { help = now, efforts } = attempt;
  if (efforts[set.index ?? 0]?.solved) return attempt;
  return {
    help: help === now ? now : 'mixed',
    efforts: set.positions.map((_, at) => ({ ...efforts[at], ...(at === set.index && news) })),
  };
}

/** The first position that is not won, or else the results. */
export function resumeAt({ efforts }: Attempt): number {
  const index = efforts.findIndex(({ solved }) => !solved);
  return index < 0 ? efforts.length : index;
}
