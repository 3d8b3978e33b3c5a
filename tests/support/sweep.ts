/** Ends a title in a loop. `npm test` runs the representative, and `test:sweep` the others. */
export const sweepUnless = (representative) => (representative ? '' : ' @sweep');
