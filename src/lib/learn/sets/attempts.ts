// What belongs to one tab: its attempts at exercise sets. All of it is plain facts.
import { writeLink, type ExerciseSet } from '$lib/links/learn';
import type { Effort } from '../tasks/task';

export type Help = 'on' | 'off' | 'mixed';

/** It begins with the first press or the first letter of a name, and not with a look at the set. */
export interface Attempt {
  /** Missing until something is played. */
  readonly help?: Help;
  /** For each position, everything up to its first win. */
  readonly efforts: readonly Effort[];
  readonly name: string;
}

export interface Attempts {
  /** By the link that is handed out, without `help`. */
  readonly sets: Readonly<Record<string, Attempt>>;
  /** The link back to the set that was last open. */
  readonly openSet?: string;
}

export type AttemptChange =
  | { type: 'OPENED'; link: string }
  | { type: 'NOTED'; set: ExerciseSet; news: Effort; help: Help }
  | { type: 'SIGNED'; set: ExerciseSet; name: string }
  | { type: 'CLEARED'; set: ExerciseSet };

const keyOf = (set: ExerciseSet): string => writeLink({ ...set, index: undefined });

export const attemptAt = ({ sets }: Attempts, set: ExerciseSet): Attempt | undefined =>
  sets[keyOf(set)];

export const isPlayed = ({ efforts }: Attempt): boolean =>
  efforts.some((effort) => Object.values(effort).includes(true));

export const isEmpty = (attempt: Attempt): boolean => !attempt.name && !isPlayed(attempt);

/** A position that has been won keeps that result. */
function noting(attempt: Attempt, index: number, news: Effort, now: Help): Attempt {
  if (attempt.efforts[index]?.solved) return attempt;
  const { help = now } = attempt;
  return {
    ...attempt,
    help: help === now ? now : 'mixed',
    efforts: attempt.efforts.map((old, at) => (at === index ? { ...old, ...news } : old)),
  };
}

export function changeAttempts(attempts: Attempts, change: AttemptChange): Attempts {
  if (change.type === 'OPENED') return { ...attempts, openSet: change.link };
  const key = keyOf(change.set);
  const blank = { efforts: change.set.positions.map(() => ({})), name: '' };
  const { [key]: before = blank, ...others } = attempts.sets;
  if (change.type === 'CLEARED') return { ...attempts, sets: others };
  const after =
    change.type === 'SIGNED'
      ? { ...before, name: change.name }
      : noting(before, change.set.index ?? 0, change.news, change.help);
  return { ...attempts, sets: isEmpty(after) ? others : { ...attempts.sets, [key]: after } };
}

/** The first position that is not won, or else the results. */
export function resumeAt({ efforts }: Attempt): number {
  const index = efforts.findIndex(({ solved }) => !solved);
  return index < 0 ? efforts.length : index;
}
