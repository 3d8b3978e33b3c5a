// What lasts as long as a tab: the test and the exercise sets in hand. All of it is plain facts.
import { writeLink, type ExerciseSet } from '$lib/links/learn';
import type { Effort } from './tasks/task';

export interface Test {
  /** The rows of each table. */
  readonly tables: readonly (readonly number[])[];
  readonly won: number;
  /** The rows on which a slip ended it. */
  readonly slip?: readonly number[];
}

export interface SetRecord {
  readonly help: 'on' | 'off' | 'mixed';
  /** For each position, everything up to its first win. */
  readonly efforts: readonly Effort[];
}

export interface Visit {
  readonly test?: Test;
  /** By the link to each set's first position. */
  readonly sets: Readonly<Record<string, SetRecord>>;
  /** The link back to the set that was last open. */
  readonly openSet?: string;
  /** For the results. */
  readonly name: string;
}

export const NEW_VISIT: Visit = { test: undefined, sets: {}, openSet: undefined, name: '' };

const keyOf = (set: ExerciseSet): string => writeLink({ ...set, index: 0 });

export const recordOf = (visit: Visit, set: ExerciseSet): SetRecord | undefined =>
  visit.sets[keyOf(set)];

export function withSetOpen(visit: Visit, set: ExerciseSet, helpOff: boolean): Visit {
  const now = helpOff ? 'off' : 'on';
  const { help = now, efforts = set.positions.map(() => ({})) } = recordOf(visit, set) ?? {};
  return {
    ...visit,
    sets: { ...visit.sets, [keyOf(set)]: { help: help === now ? now : 'mixed', efforts } },
    openSet: writeLink(set, helpOff),
  };
}

/** A position that has been won keeps that result. */
export function withEffort(visit: Visit, set: ExerciseSet, effort: Effort): Visit {
  const record = recordOf(visit, set);
  if (!record) return visit;
  const efforts = record.efforts.map((old, at) => (at === set.index && !old.solved ? effort : old));
  return { ...visit, sets: { ...visit.sets, [keyOf(set)]: { ...record, efforts } } };
}
