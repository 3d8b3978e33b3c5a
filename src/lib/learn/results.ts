import { NAME } from '$lib/ui/name';
import { ruleWords } from '$lib/explain/words';
import type { Place } from '$lib/links/learn';
import { OPENING, rowSizes } from '$lib/nim/rules';
import { effortIn, type CourseContext } from './machine';
import { keyOf } from './plan';

export type ExerciseSet = Extract<Place, { kind: 'set' }>;

const LABELS = {
  'first-try': 'First try',
  slip: 'After a slip',
  help: 'With help',
  skipped: 'Skipped',
  unfinished: 'Not finished',
  untried: 'Not yet tried',
};

export interface Results {
  readonly lines: { place: Place; rows: string; result: string; good: boolean }[];
  readonly total: string;
  /** All of it, as plain text to hand in. */
  readonly text: string;
}

export function resultsOf(
  { outcomes, efforts, helpOff }: CourseContext,
  set: ExerciseSet,
): Results {
  const lines = set.positions.map((position, index) => {
    const place = { ...set, index };
    const { slipped, helped } = effortIn({ efforts, place });
    const outcome = outcomes[keyOf(place)] ?? (slipped || helped ? 'unfinished' : 'untried');
    const rows = rowSizes(position).join('/');
    return { place, rows, result: LABELS[outcome], good: outcome === 'first-try' };
  });
  const counts = Object.values(LABELS).flatMap((label) => {
    const count = lines.filter(({ result }) => result === label).length;
    return count > 0 ? `${count} ${label.toLowerCase()}` : [];
  });
  const total = `Out of ${lines.length}: ${counts.join(', ')}.`;
  const text = [
    `${NAME} results. ${ruleWords(set.positions[0] ?? OPENING)} Help was ${helpOff ? 'off' : 'on'}.`,
    ...lines.map(({ rows, result }, index) => `Position ${index + 1} (${rows}): ${result}`),
    total,
  ].join('\n');
  return { lines, total, text };
}
