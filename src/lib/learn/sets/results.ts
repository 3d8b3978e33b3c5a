import { ruleWords } from '$lib/explain/words';
import type { ExerciseSet } from '$lib/links/learn';
import { OPENING, rowSizes } from '$lib/nim/rules';
import { NAME } from '$lib/ui/name';
import type { Effort } from '../tasks/task';
import type { Attempt } from './attempts';

const HELP = {
  on: 'Help was on.',
  off: 'Help was off.',
  mixed: 'Help was on for part of the time.',
};

function resultOf({ solved, slipped, helped, skipped, begun }: Effort): string {
  const how = [slipped && 'after a slip', helped && 'with help'].filter(Boolean).join(', ');
  if (solved) return how ? how.replace(/^./, (letter) => letter.toUpperCase()) : 'First try';
  if (how) return `${skipped ? 'Skipped' : 'Not finished,'} ${how}`;
  return begun ? 'Not finished' : skipped ? 'Skipped' : 'Not yet tried';
}

export interface Results {
  readonly lines: { rows: string; result: string; good: boolean }[];
  /** The rules, and whether there was help. */
  readonly terms: string;
  readonly total: string;
  /** All of it, as plain text to hand in. */
  readonly text: string;
}

interface InHand {
  readonly set: ExerciseSet;
  readonly helpOff: boolean;
  readonly attempt: Attempt;
  readonly name: string;
}

export function resultsOf({ set, helpOff, attempt, name }: InHand): Results {
  const { help = helpOff ? 'off' : 'on', efforts } = attempt;
  const lines = set.positions.map((position, index) => {
    const result = resultOf(efforts[index] ?? {});
    const rows = rowSizes(position).join('/');
    return { rows, result, good: result === 'First try' };
  });
  const results = lines.map(({ result }) => result);
  const counts = [...new Set(results)].map(
    (result) => `${results.filter((one) => one === result).length} ${result.toLowerCase()}`,
  );
  const total = `Out of ${lines.length}: ${counts.join('; ')}.`;
  const terms = `${ruleWords(set.positions[0] ?? OPENING)} ${HELP[help]}`;
  const text = [
    `${NAME} results. ${terms}`,
    ...(name.trim() ? [`Name: ${name.trim()}`] : []),
    ...lines.map(({ rows, result }, index) => `Position ${index + 1} (${rows}): ${result}`),
    total,
  ].join('\n');
  return { lines, terms, total, text };
}
