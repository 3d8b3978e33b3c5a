import type { Random } from '$lib/nim/opponents';
import { countersLeft, OPENING, type Position } from '$lib/nim/rules';
import { readNumberList } from '$lib/numbers/number-list';
import { refuse, type Reading } from '$lib/numbers/reading';

export const ROW_LIMITS = { noun: 'row', most: 8, smallest: 0, largest: 31 };

export const PRESETS: { rows: Position; note: string }[] = [
  { rows: OPENING, note: 'classic' },
  { rows: [7, 10], note: 'classroom' },
  { rows: [1, 2, 3], note: 'mover loses' },
  { rows: [3, 5, 6], note: 'mover loses' },
  { rows: [1, 2, 4], note: 'mover wins' },
];

export function readRows(text: string): Reading<Position> {
  const rows = readNumberList(text, ROW_LIMITS);
  if (!rows.value || countersLeft(rows.value) > 0) return rows;
  return refuse('empty', 'Every row is zero. A game needs at least one counter.');
}

export function randomRows(count: number, largest: number, random: Random): Position {
  return Array.from({ length: count }, () => 1 + Math.floor(random() * largest));
}
