import { readNumberList } from './number-list';
import { refuse, type Reading } from './reading';
import { readWholeNumber } from './whole-number';

export const ROW_LIMITS = { noun: 'row', most: 8, smallest: 0, largest: 31 };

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
