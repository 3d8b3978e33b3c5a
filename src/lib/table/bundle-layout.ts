import { hasBundle, sizesFor } from '$lib/nim/bundles';
import { rowSizes, type Position } from '$lib/nim/rules';
import { groupSize, limitMatters } from '$lib/nim/strategy';

// All lengths are in pebbles.
const GAP = 0.14;

export interface Column {
  /** The size of its bundle; 0 for the whole groups that a limit on takes sets aside. */
  readonly size: number;
  readonly x: number;
  readonly width: number;
}

export interface Layout {
  readonly columns: Column[];
  readonly width: number;
  readonly lines: number;
  readonly group: number;
}

/** A column for each size of bundle. Large bundles fold into lines, to fit `widest`. */
export function layoutFor(start: Position, widest: number): Layout {
  const group = groupSize(start);
  const longest = Math.max(...rowSizes(start));
  const sizes = limitMatters(start) ? [0, ...sizesFor([group - 1])] : sizesFor([7, longest]);
  const widthOf = (size: number, lines: number): number =>
    Math.ceil((size || longest - (longest % group)) / lines);

  let lines = 1;
  while (sizes.reduce((total, size) => total + widthOf(size, lines), 0) > widest) lines++;
  let x = 0;
  const columns = sizes.map((size) => {
    const column = { size, x, width: widthOf(size, lines) };
    x += column.width + GAP;
    return column;
  });
  return { columns, width: x - GAP, lines, group };
}

/** How many of a row's pebbles lie in a column. */
export function countIn({ group }: Layout, size: number, length: number): number {
  if (size === 0) return length - (length % group);
  return hasBundle(length % group, size) ? size : 0;
}

/** Where each pebble of a row of this length lies, in order. */
export function spotsFor(layout: Layout, length: number): { x: number; y: number }[] {
  return layout.columns.flatMap(({ size, x, width }) => {
    const count = countIn(layout, size, length);
    const top = (layout.lines - Math.ceil(count / width)) / 2;
    return Array.from({ length: count }, (_, index) => ({
      x: x + (index % width),
      y: top + Math.floor(index / width),
    }));
  });
}

/** Where pebbles that are in no bundle yet lie: in plain lines under the columns. */
export function looseSpots({ width, lines }: Layout, count: number): { x: number; y: number }[] {
  const perLine = Math.floor(width);
  return Array.from({ length: count }, (_, index) => ({
    x: (width - Math.min(count, perLine)) / 2 + (index % perLine),
    y: lines + 0.4 + Math.floor(index / perLine),
  }));
}
