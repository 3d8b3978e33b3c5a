import { expect, test } from 'vitest';
import { binaryNote } from './binary-note';

test('numbers that may be binary get a word, and others none', () => {
  expect(binaryNote([1101, 1100, 1000])).toBe(
    'Read as decimal. If you meant binary, type 13, 12 and 8.',
  );
  expect([[10, 11], [1101, 2], []].map(binaryNote)).toEqual([undefined, undefined, undefined]);
});
