// What is wrong with an answer. Each gives nothing for a right one.
import { split, unpaired } from '$lib/nim/bundles';
import { biggestUnpaired, otherRows, placesToPlay, sizesToKeep } from '$lib/nim/method';
import type { Position } from '$lib/nim/rules';
import { rowValues } from '$lib/nim/strategy';
import { bundleWords, countWords } from './bundles';

/** The next bundle to make from so many loose counters. */
export function splitFault(loose: number, size: number): string | undefined {
  if (size > loose) return `A bundle of ${size} is too big for the ${loose} still loose.`;
  if (size !== split(loose)[0])
    return `A bigger bundle fits in ${loose}. Always make the biggest first.`;
}

/** Any bundle with no partner. A size of 0 says that there is none. */
export function partnerFault(position: Position, size: number): string | undefined {
  const values = rowValues(position);
  const sizes = unpaired(values);
  if (size > 0) return sizes.includes(size) ? undefined : countWords(values, size);
  if (sizes[0]) return countWords(values, sizes[0]);
}

export function biggestFault(position: Position, size: number): string | undefined {
  if (size === biggestUnpaired(position)) return;
  return (
    partnerFault(position, size) ??
    `It is true that ${bundleWords([size])} has no partner, but it is not the biggest.`
  );
}

export function rowFault(position: Position, row: number): string | undefined {
  if (placesToPlay(position).some((bundle) => bundle.row === row)) return;
  const size = rowValues(position)[row] ?? 0;
  const why = split(size).length > 1 ? ` Its ${size} splits into ${bundleWords(split(size))}.` : '';
  return `Row ${row + 1} holds no bundle of ${biggestUnpaired(position)}.${why}`;
}

/** The sizes that the other rows need as partners. */
export function needFault(
  position: Position,
  row: number,
  chosen: readonly number[],
): string | undefined {
  const right = sizesToKeep(position, row);
  const extra = chosen.find((size) => !right.includes(size));
  const size = extra ?? right.find((size) => !chosen.includes(size));
  if (!size) return;
  const advice = extra
    ? `They need no ${size}, so tap it again to switch it off.`
    : `They need ${bundleWords([size])}${chosen.length > 0 ? ' too' : ''}.`;
  return `${countWords(otherRows(position, row), size, true)} ${advice}`;
}
