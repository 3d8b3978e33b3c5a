import { split, unpaired } from '$lib/nim/bundles';
import { play, rowSize, type Move, type Position } from '$lib/nim/rules';
import { rowValues } from '$lib/nim/strategy';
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
  if (sizes.length === 0) return 'every bundle has a partner';
  return `${bundleWords(sizes)} ${sizes.length > 1 ? 'have' : 'has'} no partner`;
}

/** What a selection would leave. It names the bundles, which may have scrolled away. */
export function previewWords(position: Position, move: Move): string {
  const left = play(position, move);
  return `Row ${move.row + 1} will keep ${rowSize(left, move.row)}: ${partnerWords(left)}.`;
}
