import { xor } from './strategy';

/** One bundle on the table. A row holds at most one of each size. */
export interface Bundle {
  readonly row: number;
  readonly size: number;
}

/** The sizes of bundle up to the largest number, biggest first: 4, 2, 1. */
export function sizesFor(numbers: readonly number[]): number[] {
  const digits = Math.max(1, ...numbers).toString(2).length;
  return Array.from({ length: digits }, (_, index) => 2 ** (digits - 1 - index));
}

/** Whether `number`, split into powers of two, has a bundle of this size. */
export function hasBundle(number: number, size: number): boolean {
  return Math.floor(number / size) % 2 === 1;
}

/** A number's bundles, biggest first: 6 gives 4 and 2. */
export function split(number: number): number[] {
  return sizesFor([number]).filter((size) => hasBundle(number, size));
}

/** The sizes of the bundles that have no partner, biggest first. */
export function unpaired(numbers: readonly number[]): number[] {
  return split(xor(...numbers));
}

/** Every bundle of these sizes, from the top row down. */
export function bundlesOf(numbers: readonly number[], sizes: readonly number[]): Bundle[] {
  return numbers.flatMap((number, row) =>
    sizes.filter((size) => hasBundle(number, size)).map((size) => ({ row, size })),
  );
}

/** The bundles left over once the others are in pairs. Where there is a choice, it falls on `row`. */
export function leftOver(numbers: readonly number[], row?: number): Bundle[] {
  return unpaired(numbers).flatMap((size) => {
    const all = bundlesOf(numbers, [size]);
    return all.find((bundle) => bundle.row === row) ?? all.slice(-1);
  });
}
