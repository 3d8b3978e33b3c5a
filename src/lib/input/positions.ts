// A whole exercise set, as it was typed or pasted. docs/links.md states the grammar.
import { withoutLabels } from './labels';
import { cellsOf, numbersIn, plainLine, readLine, type Found } from './line';

export const LARGEST_SET = 20;

/** With neither rows nor a problem, the line gave no position. */
export interface Entry extends Found {
  /** Counts from 1. */
  readonly line: number;
  /** It holds a number, but is not of the kind of line that the text uses. */
  readonly leftOut?: boolean;
}

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** What each line holds, in order. A line of only separators has no entry. */
export function readEntries(lines: readonly string[], used = lines.map(() => true)): Entry[] {
  const entries: Entry[] = [];
  let room = LARGEST_SET;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (/^[\s,;"|:-]*$/.test(text)) continue;
    const found = used[index] ? readLine(text) : [];
    if (found.length === 0) entries.push({ line, leftOut: numbersIn(text) > 0 });
    for (const one of found) {
      if (one.rows && room-- === 0)
        return [
          ...entries,
          { line, problem: `A set holds ${LARGEST_SET} positions, so it stops here.` },
        ];
      entries.push({ line, ...one });
    }
  }
  return entries;
}

const KINDS = ['labelled', 'bare', 'words'] as const;

/** Nothing, for a line with no number, or with only a label. */
function kindOf(typed: string): (typeof KINDS)[number] | undefined {
  const { value: line = typed } = plainLine(typed);
  const cells = cellsOf(line);
  const text = cells.join('\t').trim();
  const rest = withoutLabels(text);
  // A page's number may stand between dashes.
  if (numbersIn(rest) === 0 || /^- ?\d+ ?-$/.test(text)) return;
  if (rest !== text || /^\d+\t\D*\d+[^\d\t]+\d/.test(text)) return 'labelled';
  // A word in a cell of its own is a fault in a line of numbers.
  return /\p{L}/u.test(text) && !cells.some((cell) => /^\d+$/.test(cell)) ? 'words' : 'bare';
}

/** Whether each line is of the first kind that the text has. */
function usedIn(lines: readonly string[]): boolean[] {
  const kinds = lines.map(kindOf);
  const first = KINDS.find((kind) => kinds.includes(kind));
  return kinds.map((kind) => kind !== undefined && kind === first);
}

export const readSet = (lines: readonly string[]): Entry[] => readEntries(lines, usedIn(lines));

/** The text, with `bulleted` in the place of one line. Lines in use get a label, and so stay in use. */
function replacing(lines: readonly string[], line: number, bulleted: string[]): string {
  const used = usedIn(lines);
  return lines
    .flatMap((text, at) => {
      if (at === line - 1) return bulleted.map((one) => `• ${one}`);
      return used[at] && kindOf(text) !== 'labelled' ? `• ${text}` : text;
    })
    .join('\n');
}

export function withLineUsed(lines: readonly string[], { line }: Entry): string {
  const text = lines[line - 1] ?? '';
  // Brackets stop a number from being read as a label.
  return replacing(lines, line, [kindOf(text) ? text : text.replace(/\p{Nd}+/u, '($&)')]);
}

export function withoutEntry(
  lines: readonly string[],
  entries: readonly Entry[],
  entry: Entry,
): string {
  const others = entries.flatMap(
    (one) => (one !== entry && one.line === entry.line && one.text) || [],
  );
  if (others.length > 0) return replacing(lines, entry.line, others);
  return lines.toSpliced(entry.line - 1, 1).join('\n');
}
