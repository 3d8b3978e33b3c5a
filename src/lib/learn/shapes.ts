/** With two equal rows, these are all the paired positions within 3/5/7. */
export const SHAPES = ['1-2-3', '1-4-5', '2-4-6', '2-5-7', '3-4-7', '3-5-6'];
