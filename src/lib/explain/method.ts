// The three questions, and their answers on a table.
import { leftOver, type Bundle } from '$lib/nim/bundles';
import { biggestUnpaired, moveByMethod, otherRows, sizesToKeep } from '$lib/nim/method';
import { rowSize, type Move, type Position } from '$lib/nim/rules';
import { groupSize } from '$lib/nim/strategy';
import { bundleWords } from './bundles';
import { listOf } from './words';

export const QUESTIONS = [
  'Biggest bundle with no partner?',
  'Which row has one?',
  'What partners do the other rows need?',
] as const;

export interface Answered {
  readonly question: string;
  readonly answer?: string;
}

export interface Worked {
  readonly answers: readonly Answered[];
  /** The biggest bundle with no partner, and those that need one from its row. */
  readonly ringed: readonly Bundle[];
  readonly move: Move;
}

/** "a 4 and a 1", or "nothing". */
export function needWords(position: Position, row: number): string {
  return bundleWords(sizesToKeep(position, row)) || 'nothing';
}

const sizeWords = (sizes: readonly number[]): string =>
  sizes.length === 0 ? 'Nothing' : `Size${sizes.length > 1 ? 's' : ''} ${listOf(sizes)}`;

/** The three questions, answered for a move in a row that has the biggest bundle with no partner. */
export function workedExample(position: Position, row: number): Worked {
  const size = biggestUnpaired(position);
  const answers = [sizeWords([size]), `Row ${row + 1}`, sizeWords(sizesToKeep(position, row))];
  return {
    answers: answers.map((answer, at) => ({
      question: QUESTIONS[at] ?? '',
      answer: `${answer}.`,
    })),
    ringed: [{ row, size }, ...leftOver(otherRows(position, row))],
    move: moveByMethod(position, row),
  };
}

/** The move that the three questions end in, in the game's terms. */
export function leaveWords(position: Position, { row, count }: Move): string {
  const left = rowSize(position, row) - count;
  const group = groupSize(position);
  const groups = left >= group ? `, with its groups of ${group}` : '';
  return `Leave ${left || 'nothing'} in row ${row + 1}${groups}: take ${count}.`;
}
