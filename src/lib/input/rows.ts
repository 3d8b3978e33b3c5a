import { readNumberList } from './number-list';
import { refuse, tidy, type Reading } from './reading';
import { readWholeNumber } from './whole-number';

export const ROW_LIMITS = { noun: 'row', most: 8, smallest: 0, largest: 31 };
export const LARGEST_SET = 20;

export function readRows(text: string): Reading<number[]> {
  const rows = readNumberList(text, ROW_LIMITS);
  if (!rows.value || rows.value.some(Boolean)) return rows;
  return refuse('Every row is zero. A game needs at least one counter.');
}

/** The most that one move may take. An empty field means no limit. */
export function readTakeLimit(text: string): Reading<number> {
  if (!text.trim()) return { value: Infinity };
  const limit = readWholeNumber(text, 1n, BigInt(ROW_LIMITS.largest));
  return limit.error === undefined ? { value: Number(limit.value) } : limit;
}

/** Marks that end one position and begin another, where each side has a list of its own. */
const BETWEEN_POSITIONS = /[;；|]|(?<=\p{Pe})[\s,.]*(?:(?:and|or|&)\s*)?(?=(?:nim)?\p{Ps})/iu;

const countNumbers = (text: string): number => text.match(/\p{Nd}+/gu)?.length ?? 0;

/** Whether the separator changes before the last number, as it does between lists: 3-4-5, 1-2-3. */
function looksLikeTwo(text: string): boolean {
  const marks = text.match(/(?<=\d)\D+(?=\d)/g)?.map((mark) => mark.replace(/\s+/g, ' ')) ?? [];
  const [inner] = marks;
  const pattern = marks.map((mark) => (mark === inner ? 'i' : 'o')).join('');
  return !/^i*o?$/.test(pattern) && !/to|\.\.|…/i.test(text);
}

/** Usually one position. `3,4,5; 1,2,3` is two, and `3;4;5` is one. */
function readEntry(entry: string): (Reading<number[]> & { doubtful?: boolean })[] {
  // The "2." of a numbered list is not a row, unless other numbers end in a full stop too.
  const text = entry.replace(/^\s*\(?\d+[.):]\s+(?!.*\d\.\s+\d)(?=\S)/, '');
  const whole = tidy(text);
  if (whole.error !== undefined) return [whole];
  const pieces = whole.value
    .split(BETWEEN_POSITIONS)
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece));
  const lists = pieces.filter((piece) => countNumbers(piece) > 1).length;
  if (lists > 1 && lists === pieces.length)
    return pieces.map((piece) => ({ ...readRows(piece), doubtful: looksLikeTwo(piece) }));
  const doubtful = (lists > 0 && pieces.length > 1) || looksLikeTwo(whole.value);
  return [{ ...readRows(text), doubtful }];
}

/** The positions in each entry. A bad entry is named by `noun` and its number, and left out. */
export function readPositions(
  entries: string[],
  noun: string,
): { positions: number[][]; problems: string[] } {
  const positions: number[][] = [];
  const problems: string[] = [];
  for (const [index, entry] of entries.entries()) {
    // A spreadsheet's empty row is only separators.
    if (/^[\s,;"]*$/.test(entry)) continue;
    const readings = readEntry(entry);
    const name = `${noun} ${index + 1}`;
    for (const [piece, { value, error, doubtful }] of readings.entries()) {
      const where = readings.length > 1 ? `Part ${piece + 1} of ${name.toLowerCase()}` : name;
      if (positions.length === LARGEST_SET) {
        const full = `A set holds ${LARGEST_SET} positions, so it stops before ${(piece > 0 ? where : name).toLowerCase()}.`;
        return { positions, problems: [full, ...problems] };
      }
      if (value) positions.push(value);
      else problems.push(`${where} is left out. ${error}`);
      if (value && doubtful)
        problems.push(
          `${where} is read as one position, of ${value.length} rows. If it is more, give each its own line.`,
        );
    }
  }
  return { positions, problems };
}
