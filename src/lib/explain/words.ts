import { rowSize, rowSizes, takeLimit, type Move, type Position } from '$lib/nim/rules';

/** "1 counter", "3 counters". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "3, 5 and 7". */
export function listOf(items: readonly (string | number)[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** "2 from row 3". */
export function moveWords({ row, count }: Move): string {
  return `${count} from row ${row + 1}`;
}

/** Why an illegal move is illegal: "row 3 holds only 3". */
export function whyIllegal(position: Position, { row, count }: Move): string {
  if (!(row in rowSizes(position))) return `there is no row ${row + 1}`;
  const size = rowSize(position, row);
  if (size === 0) return `row ${row + 1} is empty`;
  if (count > size) return `row ${row + 1} holds only ${size}`;
  return count < 1 ? 'a move takes at least 1' : `a move takes at most ${takeLimit(position)}`;
}

/** "Take at most 2.", or nothing. */
export function limitWords(position: Position): string {
  return takeLimit(position) < Infinity ? `Take at most ${takeLimit(position)}.` : '';
}

export function ruleWords(position: Position): string {
  return `The last counter wins. ${limitWords(position)}`.trim();
}
