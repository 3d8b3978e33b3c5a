import { xor } from '$lib/nim/strategy';
import { grundyTable, periodOf, SEARCHED, solve } from './grundy';

type Numbers = readonly number[];

/** The largest heap in the card's table. */
export const SHOWN = 40;

export function grundyAnswer(takes: Numbers, heaps: Numbers): string[] {
  const { values, moves } = solve(takes, heaps);
  const sum =
    values.length === 1
      ? `Value: ${values}.`
      : `Values: ${values.join(' ⊕ ')} = ${xor(...values)}.`;
  if (moves.length === 0) return [`${sum} A P-position: there is no winning move.`];
  const table = grundyTable(takes, Math.max(...heaps));
  const wins = moves
    // Equal heaps have the same moves.
    .filter(({ row }) => heaps.indexOf(heaps[row] ?? 0) === row)
    .map(({ row, count }) => {
      const size = heaps[row] ?? 0;
      const value = table[size - count]?.value ?? 0;
      const after = heaps.length > 1 ? `: ${values.with(row, value).join(' ⊕ ')} = 0` : '';
      return `Take ${count} from the heap of ${size}, leaving ${size - count}. Its value is then ${value}${after}.`;
    });
  return [`${sum} An N-position. Each of these moves wins:`, ...wins];
}

/** Where the values repeat, and why they go on so for ever. */
export function periodWords(takes: Numbers): { repeat: string; why: string } {
  const found = periodOf(takes);
  if (!found) {
    const repeat = `No repeat as long as the largest take appears up to heap ${SEARCHED}.`;
    return { repeat, why: '' };
  }
  const { from, period } = found;
  const values = grundyTable(takes, from + period - 1).map(({ value }) => value);
  const run = period <= SHOWN ? `: ${values.slice(from).join(', ')}, and then the same again` : '';
  return {
    repeat: `From heap ${from} the values have period ${period}${run}.`,
    why: `From heap ${from + period} the values repeat for a run of ${Math.max(...takes)}, the largest take. Each depends only on that many before it, so they repeat for ever.`,
  };
}

export function grundyWorking(takes: Numbers, heaps: Numbers): string[] {
  const table = grundyTable(takes, Math.max(SHOWN, ...heaps));
  const lost = table.slice(0, SHOWN + 1).flatMap(({ value }, size) => (value ? [] : [size]));
  return [
    ...[...new Set(heaps)].map((size) => {
      const left = takes.filter((take) => take <= size).map((take) => size - take);
      const values = left.map((smaller) => table[smaller]?.value).join(', ');
      return `Heap ${size} leads to ${left.join(', ') || 'nothing'}, so its value is mex{${values}} = ${table[size]?.value}.`;
    }),
    `Single heaps up to ${SHOWN} that are P-positions: ${lost.join(', ')}. The others are N-positions.`,
  ];
}
