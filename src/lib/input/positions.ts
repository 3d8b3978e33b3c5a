// A whole exercise set, as it was typed or pasted. docs/links.md states the grammar.
import { readLine, type Found } from './line';

export const LARGEST_SET = 20;

/** With neither rows nor a problem, the line was skipped. */
export interface Entry extends Found {
  /** Counts from 1. */
  readonly line: number;
}

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** What each line holds, in order. A line of only separators is left out. */
export function readEntries(lines: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  let room = LARGEST_SET;
  for (const [index, text] of lines.entries()) {
    if (/^[\s,;"|]*$/.test(text)) continue;
    const found = readLine(text);
    for (const one of found.length > 0 ? found : [{}]) {
      if (one.rows && room-- === 0)
        return [
          ...entries,
          { line: index + 1, problem: `A set holds ${LARGEST_SET} positions, so it stops here.` },
        ];
      entries.push({ line: index + 1, ...one });
    }
  }
  return entries;
}

/** A line's first number. It looks ahead to the mark after it, and the next cell. */
const FIRST_COLUMN = /^([\s|]*)(\d+)(?:\.0)?(?=([\s,;|]+)(\d[^\t|;]*))/;

/**
 * Where the first column counts 1, 2, 3, it may number the lines or be their first rows. This gives
 * the text for each meaning. Spaces and commas need more lines than tabs do, to raise the doubt.
 */
export function countingColumn(text: string): { asLabels: string; asRows: string } | undefined {
  const lines = linesOf(text);
  const table = lines.map((line) => FIRST_COLUMN.exec(line)).filter((match) => match !== null);
  const numbers = table.map(([, , first]) => Number(first));
  const tabbed = table.every(([, , , mark = '']) => /[\t|;]/.test(mark));
  // Before a whole list in one cell, it can only be a label.
  const clear = tabbed && table.every(([, , , , cell = '']) => /\d[^\d.]+\d/.test(cell));
  const commas = table.every(([, , , mark]) => mark === ',');
  const least = (tabbed ? 2 : commas ? 3 : 4) + Number(numbers[0] !== 1);
  if (clear || table.length < least || numbers.some((number, at) => number - at !== numbers[0]))
    return;
  const rewritten = (pattern: string): string =>
    lines.map((line) => line.replace(FIRST_COLUMN, pattern)).join('\n');
  // After a bullet, no number is a label.
  return { asLabels: rewritten('$1$2)'), asRows: rewritten('$1• $2') };
}
