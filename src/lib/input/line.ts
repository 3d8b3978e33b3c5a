// One line of an exercise set: an optional label, one or more positions, and optional words.
import { splitAtLabels, withoutLabels } from './labels';
import { quote, tidy, type Reading } from './reading';
import { readRows } from './rows';

/** A position, a problem, or a position that was read with a doubt. */
export interface Found {
  readonly rows?: number[];
  readonly problem?: string;
  /** The words around the position. They are shown, and never interpreted. */
  readonly unread?: string;
  /** The part of the line that it was read from. */
  readonly text?: string;
}

const TWO_PLACES =
  'It has numbers in two places, with words between. Keep only the rows. If one is a limit on takes, use Limit for this set.';
const EMPTY_CELL = 'It has an empty cell. Fill it with 0, or give each position its own line.';

const NUMBERS = /^(.*?)(\p{Ps}?\s*(?:[-+.]|[a-zA-Z]*)\p{N}(?:.*\p{N})?[a-zA-Z%+]*\s*\p{Pe}?)(.*)$/u;
/** One number in brackets, after the others: [2] or (2 marks). */
const ASIDE = /^(.*)(\p{Ps}[^\d\p{Ps}\p{Pe}]*\d+[^\d\p{Pe}]*\p{Pe})(\D*)$/u;
const GROUP = /\p{Ps}[^\p{Ps}\p{Pe}]*\p{Pe}/gu;

export const numbersIn = (text: string): number => text.match(/\p{Nd}+/gu)?.length ?? 0;

/** Whether the separator changes, as it does between lists: 3-4-5, 1-2-3. */
function looksLikeTwo(text: string): boolean {
  const [first = '', ...others] =
    text
      .match(/(?<=\d)\D+(?=\d)/g)
      ?.map((mark) => (mark.trim() ? mark.replace(/\s+/g, ' ') : mark)) ?? [];
  const last = others.pop() ?? first;
  const endsPlainly = last.trim() === first.trim() || /and|&/i.test(last);
  return !/to|\.\./i.test(text) && !(endsPlainly && others.every((mark) => mark === first));
}

function readList(text: string): Found {
  const { value: rows, error } = readRows(text);
  if (!rows) return { text, problem: /\d.*\p{L}.*\d/u.test(text) ? TWO_PLACES : error };
  if (!looksLikeTwo(text)) return { text, rows };
  return {
    text,
    rows,
    problem: `This is read as one position, of ${rows.length} rows. If it is more, give each its own line.`,
  };
}

/** From the first number to the last, with whatever touches them. Brackets may part it into positions. */
function readPiece(text: string): Found[] {
  const [, before = '', aside = '', after = ''] = ASIDE.exec(text) ?? [];
  if (numbersIn(before.replace(/\p{Ps}\d+\p{Pe}/gu, '')) > 0) {
    const problem = `${quote(aside)} is not read. If it is a row, put it with the others.`;
    return readPiece(`${before} ${after}`).map((found) => ({ problem, ...found }));
  }
  const [, lead = '', numbers, tail = ''] = NUMBERS.exec(text) ?? [];
  if (!numbers) return [];
  const between = numbers.replace(GROUP, ' ');
  const lists = (numbersIn(between) === 0 && numbers.match(GROUP)) || [numbers];
  const unread = [lead, lists.length > 1 ? between : '', tail]
    .flatMap((words) => /\p{Ps}?\p{L}.*/u.exec(words.trim())?.[0] ?? [])
    .join(' … ');
  return lists.map((list, at) => ({ ...readList(list), ...(unread && at === 0 && { unread }) }));
}

/** The cells of a line from a table. A list in brackets or quotes is one cell. */
export function cellsOf(line: string): string[] {
  // Commas part cells where one of them is empty, or a word has no space around it.
  const commas = !/[\t|;"(]/.test(line) && /(^|,)\s*,|[^\d\s\p{Pe}],\d|\d,[\p{L}#]/u.test(line);
  return line
    .replace(/^\s*\||\|\s*$/g, '')
    .split(commas ? ',' : /(?<!\p{Ps}\P{Pe}*)[\t|;]|,\s*(?=")|(?<="),/u)
    .map((cell) => cell.replace(/["“”]/g, '').trim());
}

/** Cells of one number each are the rows of a position. */
function readSingles(cells: string[]): Found[] {
  const word = cells.find((cell) => numbersIn(cell) === 0 && /[^\s._]/.test(cell));
  if (word) return [{ problem: `${quote(word)} stands among the rows, and is not a number.` }];
  const runs = cells
    .map((cell) => cell || '\n')
    .join(' ')
    .trimEnd()
    .split('\n');
  if (runs.length === 1) return runs.flatMap(readPiece);
  if (runs.some((run) => numbersIn(run) === 1) || !cells[0]) return [{ problem: EMPTY_CELL }];
  return runs.flatMap(readPiece).map((found) => ({ problem: EMPTY_CELL, ...found }));
}

function readCells(text: string): Found[] {
  const [first = '', ...others] = cellsOf(text);
  if (others.length === 0) return splitAtLabels(first).flatMap(readPiece);
  const cells = first && !withoutLabels(first) ? others : [first, ...others];
  const counts = cells.map((cell) => numbersIn(withoutLabels(cell) || cell));
  if (counts.every((count) => count < 2))
    return counts.includes(1) ? readSingles(cells.with(0, withoutLabels(cells[0] ?? ''))) : [];
  // In a table, a lone number just before a list is its label.
  const isLabel = (cell: string, at: number): boolean =>
    !withoutLabels(cell) ||
    (/^\d+$/.test(cell) && Number(counts.slice(at + 1).find(Boolean)) > 1 && !text.includes(';'));
  const alone = cells.find((cell, at) => counts[at] === 1 && !isLabel(cell, at));
  if (alone)
    return [
      { problem: `${quote(alone)} stands alone beside a list. Give each position its own line.` },
    ];
  const unread = cells.filter((cell, at) => counts[at] === 0 && /\p{L}/u.test(cell)).join(' … ');
  return cells
    .filter((_, at) => counts[at] !== 1)
    .flatMap(splitAtLabels)
    .flatMap(readPiece)
    .map((found, at) => ({ ...(unread && at === 0 && { unread }), ...found }));
}

/** Quotes keep an empty first cell from being trimmed away. A spreadsheet writes 3 as 3.0. */
export const plainLine = (typed: string): Reading<string> =>
  tidy(typed.replace(/^ *\t/, '""\t').replace(/(?<=\d)\.00?(?![\d.])/g, ''));

export function readLine(typed: string): Found[] {
  const { value: line, error } = plainLine(typed);
  if (line === undefined) return [{ problem: error }];
  // A word processor breaks a line within a cell in these ways. Beside tabs, ; and | do the same.
  return line
    .split(/[\v\f\u0085\u2028\u2029]|(?<=\t.*)[;|]|[;|](?=.*\t)/)
    .flatMap((text) => readCells(text).map((found) => ({ text, ...found })));
}
