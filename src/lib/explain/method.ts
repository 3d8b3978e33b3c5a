import { bundlesOf, leftOver, sizesFor, split, type Bundle } from '$lib/nim/bundles';
import {
  biggestUnpaired,
  moveByMethod,
  otherRows,
  placesToPlay,
  sizesToKeep,
  total,
} from '$lib/nim/method';
import { rowSize, type Move, type Position } from '$lib/nim/rules';
import { groupSize, limitMatters, rowValues } from '$lib/nim/strategy';
import { bundleWords, countWords } from './bundles';
import { explainWins } from './reasons';
import { listOf, moveWords } from './words';

export const QUESTIONS: readonly string[] = [
  'What is the biggest bundle with no partner?',
  'Which row holds one of that size? Play there.',
  'Cover that row. Which bundles in the other rows have no partner? Keep exactly those sizes in your row.',
];

/** One screen of a worked example: a question, its answer, and what to point at. */
export interface Page {
  readonly title: string;
  readonly question: string;
  readonly answer: string;
  readonly ringed: readonly Bundle[];
  readonly coveredRow?: number;
}

function biggestAnswer(position: Position): string {
  const values = rowValues(position);
  const biggest = biggestUnpaired(position);
  const bigger = sizesFor(values).filter(
    (size) => size > biggest && bundlesOf(values, [size]).length > 0,
  );
  const paired =
    bigger.length > 0 ? `The ${listOf(bigger.map((size) => `${size}s`))} are paired. ` : '';
  return `It is ${bundleWords([biggest])}. ${paired}${countWords(values, biggest)}`;
}

function rowAnswer(position: Position, row: number): string {
  const rows = placesToPlay(position).map((bundle) => bundle.row + 1);
  const bundle = bundleWords([biggestUnpaired(position)]);
  return rows.length === 1
    ? `Row ${row + 1} holds ${bundle}, so the move is in row ${row + 1}.`
    : `Rows ${listOf(rows)} each hold ${bundle}, and any of them works. Choose row ${row + 1}.`;
}

function keepAnswer(position: Position, row: number): string {
  const sizes = sizesToKeep(position, row);
  const groups = rowSize(position, row) >= groupSize(position) ? ', and its groups' : '';
  if (sizes.length === 0)
    return `In the other rows, every bundle has a partner. So row ${row + 1} keeps no bundle${groups && ', only its groups'}.`;
  const held = split(rowValues(position)[row] ?? 0);
  const breaks = sizes.every((size) => held.includes(size)) ? '' : ' A move may break a bundle.';
  const sum = sizes.length > 1 ? `${sizes.join(' + ')} = ${total(sizes)}` : total(sizes);
  return `In the other rows, ${bundleWords(sizes)} ${sizes.length > 1 ? 'have' : 'has'} no partner. So row ${row + 1} keeps ${sum}${groups}.${breaks}`;
}

/** The three questions, answered for a position that is not paired. */
export function answerPages(position: Position, row = moveByMethod(position).row): Page[] {
  const ringed = [{ row, size: biggestUnpaired(position) }];
  return [
    { answer: biggestAnswer(position), ringed },
    { answer: rowAnswer(position, row), ringed: placesToPlay(position) },
    {
      answer: keepAnswer(position, row),
      ringed: leftOver(otherRows(position, row)),
      coveredRow: row,
    },
  ].map((page, index) => ({
    ...page,
    title: `Question ${index + 1} of 3`,
    question: QUESTIONS[index] ?? '',
  }));
}

/** The move that the three questions end in. */
export function keepWords(position: Position, { row, count }: Move): string {
  const size = rowSize(position, row);
  return `Row ${row + 1} has ${size} and must keep ${size - count}, so take ${count}.`;
}

export interface Walkthrough {
  /** None, where a simpler reason exists or no move wins. */
  readonly pages: readonly Page[];
  readonly move?: Move;
  readonly conclusion?: string;
}

/** How to find a winning move here. */
export function walkthrough(position: Position): Walkthrough {
  const [win] = explainWins(position);
  if (!win) return { pages: [] };
  if (win.shape !== 'bundles')
    return { pages: [], move: win.move, conclusion: `Take ${moveWords(win.move)}. ${win.why}` };
  const groups: Page = {
    title: 'First, the groups',
    question: `Set aside every group of ${groupSize(position)}. Only what is left makes bundles.`,
    answer: 'Whatever the computer takes from a group, you can take the rest of it.',
    ringed: [],
  };
  const { move } = win;
  return {
    pages: [...(limitMatters(position) ? [groups] : []), ...answerPages(position, move.row)],
    move,
    conclusion: `${keepWords(position, move)} That pairs the table.`,
  };
}
