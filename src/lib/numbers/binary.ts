import type { Position } from '$lib/nim/rules';
import { nimSum } from '$lib/nim/strategy';

/** The powers of two that the longest row needs, largest first: 4, 2, 1. */
export function placesFor(position: Position): number[] {
  const digits = Math.max(1, ...position).toString(2).length;
  return Array.from({ length: digits }, (_, index) => 2 ** (digits - 1 - index));
}

/** Whether `size`, split into powers of two, has a bundle of `place`. */
export function hasBundle(size: number, place: number): boolean {
  return Math.floor(size / place) % 2 === 1;
}

/** The columns that hold an odd number of bundles, largest first. */
export function oddPlaces(position: Position): number[] {
  const sum = nimSum(position);
  return placesFor(position).filter((place) => hasBundle(sum, place));
}
