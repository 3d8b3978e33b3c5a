import { expect, test } from 'vitest';
import { readTakeLimit } from './rows';

test('a limit is one number from 1, or nothing', () => {
  expect(['', ' ２ ', '0', '1 2'].map((text) => readTakeLimit(text).value)).toEqual([
    Infinity,
    2,
    undefined,
    undefined,
  ]);
});
