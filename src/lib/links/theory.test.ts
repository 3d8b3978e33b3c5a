import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, UNTYPED, writeLink } from './theory';

test('whatever is typed comes back from its link unchanged', () => {
  const property = fc.property(
    fc.constantFrom(...Object.keys(UNTYPED)),
    fc.string(),
    (name, text) => {
      const typed = { ...UNTYPED, [name]: text };
      fc.pre(text !== UNTYPED[name]);
      expect(readLink(writeLink('luck', typed))).toMatchObject({ card: 'luck', typed });
    },
  );
  fc.assert(property, { seed: 19, numRuns: 500 });
});

const reloaded = (changed) => readLink(writeLink('luck', { ...UNTYPED, ...changed }));

test('a payoff that is too long costs only itself', () => {
  const { typed } = reloaded({ payoffs: `1|${'9'.repeat(2500)}|3|4|5|6|7|8` });
  expect(typed.payoffs).toBe(`1|${'9'.repeat(2000)}|3|4|5|6|7|8`);
});

test('whatever is typed, the address can be read, and only long fields are cut', () => {
  const long = '１ '.repeat(1000);
  const payoffs = [long, long, long, long, long, long, '7', long].join('|');
  const { typed, problems } = reloaded({ numbers: long, takes: long, heaps: '1, 2', payoffs });
  expect([problems, typed.heaps, typed.payoffs.split('|')[6]]).toEqual([[], '1, 2', '7']);
  expect(typed.numbers).toBe(`${long.slice(0, 20)}…`);
});
