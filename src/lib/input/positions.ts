// An exercise set, as it was typed or pasted: one position on each line.
import { refuse, tidy, type Reading } from './reading';
import { readRows } from './rows';

export const LARGEST_SET = 20;
export const LONGEST_SET_TEXT = 2000;

/** `line` counts from 1. `style` is the same for lines that are written alike. */
export type Entry = Reading<number[]> & { line: number; typed: string; style?: string };

const CELLS = 'These look like headings. From a table, paste only the cells that are rows.';
const MARKS = 'Put one kind of mark between its numbers, evenly spaced. A line is one position.';

/** A symbol, or the o that Word writes. A dash that touches a number is a minus sign. */
const BULLET = /^(?:(?:[^\p{L}\p{N}\s\p{Ps}"|,;#]\p{M}?|o)\s|[*•·\p{So}\p{Co}])/u;
/** Such as 1. or b) or (ii) or Position 3: but not 1.5, and not the first of (6), (7). */
const LABEL = /^\(?(?:\p{L}+\.? ?\d+|\d+[a-z]?|[a-z]|[ivx]+)(?:[.:](?![\d.])|\)(?![,;]| and))/iu;
/** Between two numbers, these mean several positions, a list's numbering or an empty cell. */
const NOT_A_MARK = /[\p{Ps}\p{Pe}]|^\. |[\t,;|]["\s]*[\t,;|]/u;

/** Nothing, for an empty line or a title. */
function readLine(typed: string): (Reading<number[]> & Pick<Entry, 'style'>) | undefined {
  const cells = typed.replace(BULLET, '').split(/[\t|]|[,;](?! )/);
  if (cells.filter((cell) => /[\p{L}#]/u.test(cell)).length > 1) return refuse(CELLS);
  if (!/\p{N}/u.test(typed)) return;
  const line = tidy(typed).value ?? typed;
  const list = line.replace(BULLET.test(line) ? BULLET : LABEL, '');
  const rows = readRows(list);
  if (!rows.value) return rows;
  const gaps = list.match(/(?<=\d)\D+(?=\d)/g) ?? [];
  // The last may be "and". From four numbers up, a wider gap may part two positions.
  const marks = gaps.filter((gap, at) => gaps[at + 1] || !/and|&/i.test(gap));
  const kinds = new Set(gaps[2] ? marks : marks.map((mark) => mark.replaceAll(' ', '')));
  if (kinds.size > 1 || gaps.some((gap) => NOT_A_MARK.test(gap))) return refuse(MARKS);
  const mark = marks[0]?.replace(/[ "]/g, '') ?? (gaps[0] && ',');
  return { ...rows, style: `${list === line} ${/^ *[\t,;]/.test(typed)} ${mark}` };
}

/** An entry for each line that is not skipped. */
export function readSet(text: string): Reading<Entry[]> {
  if (text.length > LONGEST_SET_TEXT)
    return refuse(`That is ${text.length} characters, and the limit is ${LONGEST_SET_TEXT}.`);
  let room = LARGEST_SET;
  const value = text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).flatMap((typed, at) => {
    let read = readLine(typed);
    if (read?.value && room-- <= 0) read = refuse(`A set holds ${LARGEST_SET} positions.`);
    return read ? { ...read, line: at + 1, typed } : [];
  });
  return { value };
}

/** The lines that were read, but are written unlike most others. They may be dates or page numbers. */
export function oddLines(entries: readonly Entry[]): number[] {
  const read = entries.filter(({ value }) => value);
  const alike = ({ style }: Entry): number => read.filter((one) => one.style === style).length;
  return read
    .filter((it) => read.some((one) => one.style !== it.style && alike(one) >= alike(it)))
    .map(({ line }) => line);
}
