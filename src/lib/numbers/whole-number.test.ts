import { expect, test } from 'vitest';
import { readWholeNumber } from './whole-number';

test.each([
  [' +12 ', 12n],
  ['−５', -5n],
  ['1,000', 1000n],
  ['1\u202f000', 1000n],
  ['', 'empty'],
  ['1.000', 'decimal'],
  ['1,5', 'decimal'],
  ['0,500', 'decimal'],
  ['1 2', 'word'],
  ['0x10', 'word'],
  ['-', 'word'],
  ['5001', 'too-large'],
  ['-10', 'too-small'],
])('reads %j as %s', (text, expected) => {
  const { value, cause } = readWholeNumber(text, -9n, 5000n);
  expect(value ?? cause).toBe(expected);
});
