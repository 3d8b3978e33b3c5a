// A pasted table of single numbers, where some columns may not be rows.
import { withoutLabels } from './labels';
import { cellsOf, numbersIn, plainLine } from './line';

export interface Column {
  readonly heading?: string;
  readonly cells: readonly string[];
  /** It holds numbers, and does not count the lines. */
  readonly likely: boolean;
}

const isNumber = (cell = ''): boolean => /^\d+$/.test(cell);

function split(typed: string): string[] {
  const { value: line = '' } = plainLine(typed);
  const cells = cellsOf(line);
  return cells.length > 1 ? cells : line.split(line.includes(',') ? /\s*,\s*/ : /\s+/);
}

/** Its cells, if the line is part of such a table. A bullet marks a line that is settled. */
function tableLine(line: string): string[] | undefined {
  const cells = split(line);
  const single = cellsOf(line).length > 1 ? (cell: string) => numbersIn(cell) < 2 : isNumber;
  const fits = cells.length > 1 && cells.some(isNumber) && cells.every(single);
  return fits && !line.startsWith('• ') ? cells : undefined;
}

/** At least half of its steps go up by one, so that a numbering may restart. */
function countsUp(cells: readonly string[], fewest: number): boolean {
  const steps = cells.slice(1).filter((cell, at) => Number(cell) === parseInt(cells[at] ?? '') + 1);
  return cells.length >= fewest + Number(cells[0] !== '1') && 2 * steps.length >= cells.length - 1;
}

/** Wide gaps part them. With none, each word begins one, so `Row 1` is one heading. */
const headingsIn = (line: string): string[] =>
  line.trim().split(/\S\s{2,}\S/.test(line) ? /\s{2,}/ : /\s(?=\D)/);

/** The table's columns, where only a person can say which of them are rows. */
export function columnsInDoubt(lines: readonly string[]): Column[] | undefined {
  const table = lines.map(tableLine).filter((cells) => cells !== undefined);
  const top = lines.findIndex(tableLine);
  const line = lines[top];
  if (line === undefined) return;
  const width = Math.max(...table.map(({ length }) => length));
  const spaced = !/[\t|;]|\S,\S/.test(line);
  const above = lines.slice(0, top).findLast((text) => /[\p{L}#]/u.test(text)) ?? '';
  const names = spaced ? headingsIn(above) : split(above);
  // A title has spaces too, so those must part as many words as there are columns.
  const parted = spaced ? names.length === width && width > 2 : /[\t|;,]/.test(above);
  const headed = parted && !names.some(isNumber);
  const fewest = /[\t|;]/.test(line) ? 2 : 3;
  const columns = Array.from({ length: width }, (_, at) => {
    const cells = table.map((cells) => cells[at] ?? '');
    const likely = cells.some(isNumber) && !(at === 0 && countsUp(cells, fewest));
    return { heading: headed ? names[at] : undefined, cells, likely };
  });
  const isDoubt = ({ cells, likely }: Column, at: number): boolean =>
    !likely && cells.length > 1 && cells.some((cell) => (cell ? withoutLabels(cell) : at === 0));
  return headed || columns.some(isDoubt) ? columns : undefined;
}

/** The text, with only these columns of its table. */
export function withColumns(lines: readonly string[], chosen: readonly boolean[]): string {
  const settled = (line: string): string => {
    const cells = tableLine(line)?.filter((_, at) => chosen[at]);
    if (!cells) return line;
    const last = cells.findLastIndex(Boolean);
    return `• ${cells
      .slice(0, last + 1)
      .map((cell) => cell || '(empty)')
      .join('; ')}`;
  };
  return lines.map(settled).join('\n');
}
