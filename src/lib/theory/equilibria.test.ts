import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveGame } from './equilibria';
import { equilibriumWorking } from './equilibrium-words';
import { written } from './fraction';
import { readPayoff } from './payoff';

// Every mix in a game with payoffs from -2 to 2 is a whole number of 840ths.
const WHOLE = 840;
const parts = ({ top, bottom }, whole = WHOLE) => (Number(top) * whole) / Number(bottom);
const pay = ([a, b, c, d], p, q) =>
  p * (q * a + (WHOLE - q) * b) + (WHOLE - p) * (q * c + (WHOLE - q) * d) + 0;
const exact = (payoffs) => payoffs.map((payoff) => readPayoff(String(payoff)).value);
const solve = (row, column) => solveGame(exact(row), exact(column));

const noDeviationPays = (row, column, p, q) =>
  [0, WHOLE].every(
    (pure) => pay(row, pure, q) <= pay(row, p, q) && pay(column, p, pure) <= pay(column, p, q),
  );

// Every fraction with a bottom up to 8.
const MIXES = [...Array(WHOLE + 1).keys()].filter((n) =>
  [5, 6, 7, 8].some((bottom) => (n * bottom) % WHOLE === 0),
);

test('no deviation pays from a reported equilibrium, and none is missed', () => {
  const payoffs = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 4, maxLength: 4 });
  const property = fc.property(payoffs, payoffs, (row, column) => {
    const { equilibria, infinite } = solve(row, column);
    for (const { top, left, pays } of equilibria) {
      const [p, q] = [parts(top), parts(left)];
      expect(noDeviationPays(row, column, p, q)).toBe(true);
      expect(pays.map((paid) => parts(paid, WHOLE ** 2))).toEqual([
        pay(row, p, q),
        pay(column, p, q),
      ]);
    }
    const found = MIXES.flatMap((p) => MIXES.filter((q) => noDeviationPays(row, column, p, q)));
    expect(finerPointExists(row, column)).toBe(infinite);
    if (!infinite) expect(found).toHaveLength(equilibria.length);
  });
  fc.assert(property, { seed: 16, numRuns: 1000 });
});

/** An isolated equilibrium lies on MIXES, so one just beside them is part of a continuum. */
const finerPointExists = (row, column) =>
  MIXES.some((fixed) =>
    [1, WHOLE - 1].some(
      (off) => noDeviationPays(row, column, fixed, off) || noDeviationPays(row, column, off, fixed),
    ),
  );

test('only a zero-sum game has a value, and it is exact', () => {
  expect(written(solve([2, -1, -1, 1], [-2, 1, 1, -1]).value)).toBe('1/5');
  expect(written(solve([-2, 1, 1, -1], [2, -1, -1, 1]).value)).toBe('−1/5');
  expect(solve([3, 0, 5, 1], [3, 5, 0, 1]).value).toBeUndefined();
});

const working = (row, column) => equilibriumWorking(exact(row), exact(column), ['Heads', 'Tails']);

test('the working shows the equation behind a mix, or the choice that dominates', () => {
  expect(working([2, -1, -1, 1], [-1, 0.5, 1, 0])).toEqual([
    expect.stringContaining('2q − (1 − q) = −q + (1 − q) gives q = 2/5'),
    expect.stringContaining('−p + (1 − p) = (1/2)p gives p = 2/5'),
  ]);
  expect(working([3, 0, 5, 1], [2, 1, 0, 0])).toEqual([
    expect.stringContaining('Tails strictly dominates Heads'),
    expect.stringContaining('Heads weakly dominates Tails'),
  ]);
});

test('fractions give the same mixes as their whole multiples', () => {
  const mixes = ({ equilibria }) => equilibria.map(({ top, left }) => [top, left]);
  expect(mixes(solve(['1/3', '-1/2', 0, 0.5], [0, 1, '2/3', 0]))).toEqual(
    mixes(solve([2, -3, 0, 3], [0, 3, 2, 0])),
  );
});

test.each([
  ['0.5', '1/2'],
  ['-.25', '−1/4'],
  ['-0.1', '−1/10'],
  [' 2 / 4', '1/2'],
  ['½', '1/2'],
  ['ー４', '−4'],
  ['1,000', '1000'],
  ['1/0', 'zero'],
  ['0,5', 'ambiguous'],
  ['1.000', 'ambiguous'],
  ['10\t100', 'more than one'],
  ['1 1/2', '3/2'],
  ['-1 1/2', '−3/2'],
  ['1 3/2', 'not one number'],
  ['1½', '3/2'],
  ['0.1234567891', '9 decimal places'],
])('the payoff %j reads as %s', (text, expected) => {
  const { value, error } = readPayoff(text);
  expect(value ? written(value) : error).toEqual(
    /^[−\d/]+$/.test(expected) ? expected : expect.stringContaining(expected),
  );
});
