import { bundlesOf, split, unpaired } from '$lib/nim/bundles';
import type { Position } from '$lib/nim/rules';
import { groupSize, limitMatters, rowValues } from '$lib/nim/strategy';
import { listOf } from './words';

/** "a 4 and a 1", "an 8". */
export function bundleWords(sizes: readonly number[]): string {
  return listOf(sizes.map((size) => `${size === 8 ? 'an' : 'a'} ${size}`));
}

/** "6 = 4 + 2". */
export function splitWords(number: number): string {
  return `${number} = ${split(number).join(' + ') || 0}`;
}

/** "a 4 and a 1 have no partner", or "every bundle has a partner". */
export function partnerWords(position: Position): string {
  const sizes = unpaired(rowValues(position));
  const groups = limitMatters(position)
    ? `without their groups of ${groupSize(position)}, the rows hold ${listOf(rowValues(position))}, and `
    : '';
  if (sizes.length === 0) return `${groups}every bundle has a partner`;
  return `${groups}${bundleWords(sizes)} ${sizes.length > 1 ? 'have' : 'has'} no partner`;
}

/** How the bundles of one size pair up. `other` says that a row is covered. */
export function countWords(numbers: readonly number[], size: number, other = false): string {
  const count = bundlesOf(numbers, [size]).length;
  const [row, bundle] = [other ? 'other row' : 'row', bundleWords([size])];
  if (count === 0) return `No ${row} has ${bundle}.`;
  if (count === 1) return `Only one ${row} has ${bundle}, so it has no partner.`;
  const number = ['Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight'][count - 2];
  const verdict = count % 2 ? `one ${size} is left with no partner` : `each ${size} has a partner`;
  return `${number} ${row}s have ${bundle}, so ${verdict}.`;
}
