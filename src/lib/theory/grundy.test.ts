import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grundyTable, solve } from './grundy';

/** Search over heaps limited to `takes`, beside one ordinary Nim heap. It uses neither xor nor mex. */
function searcher(takes) {
  const known = new Map();
  return function wins(heaps, nimHeap = 0) {
    const key = `${heaps} ${nimHeap}`;
    if (!known.has(key)) {
      known.set(
        key,
        heaps.some((size, at) =>
          takes.some((take) => take <= size && !wins(heaps.with(at, size - take), nimHeap)),
        ) || [...Array(nimHeap).keys()].some((smaller) => !wins(heaps, smaller)),
      );
    }
    return known.get(key);
  };
}

const takeLists = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 });

test('a heap beside a Nim heap of its value is lost for the mover', () => {
  const property = fc.property(takeLists, (takes) => {
    const wins = searcher(takes);
    expect(grundyTable(takes, 40).filter(({ value }, size) => wins([size], value))).toEqual([]);
  });
  fc.assert(property, { seed: 12 });
});

test('a move is suggested exactly when one wins, and it is legal and wins', () => {
  const property = fc.property(
    takeLists,
    fc.array(fc.nat(14), { minLength: 1, maxLength: 3 }),
    (takes, heaps) => {
      const wins = searcher(takes);
      const { move } = solve(takes, heaps);
      expect(move !== undefined).toBe(wins(heaps));
      if (!move) return;
      expect(takes).toContain(move.count);
      expect(move.count).toBeLessThanOrEqual(heaps[move.row]);
      expect(wins(heaps.with(move.row, heaps[move.row] - move.count))).toBe(false);
    },
  );
  fc.assert(property, { seed: 13, numRuns: 300 });
});

test('with takes 2 and 3, a heap of 1 has no move and a heap of 4 is won by taking 3', () => {
  expect(solve([2, 3], [1]).move).toBeUndefined();
  expect(solve([2, 3], [4]).move).toEqual({ row: 0, count: 3 });
});
