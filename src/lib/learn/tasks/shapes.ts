import { rowSizes, type Position } from '$lib/nim/rules';

/** With two equal rows, these are all the paired positions within 3/5/7. */
export const SHAPES = ['1/2/3', '1/4/5', '2/4/6', '2/5/7', '3/4/7', '3/5/6'];

/** A position as the shapes are written: its rows that have counters, shortest first. */
export function shapeName(position: Position): string {
  return rowSizes(position)
    .filter(Boolean)
    .sort((a, b) => a - b)
    .join('/');
}
