import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumberList } from './number-list';

const read = (text) => readNumberList(text, { noun: 'row', most: 8, smallest: 0, largest: 31 });

test.each([
  '3 5 7',
  '3,5,7',
  ' 3 ,5;; 7, ',
  '3/5/7',
  '3-5-7',
  '3 - 5 - 7',
  '3–5—7',
  '3 ⊕ 5 ⊕ 7',
  '3 XOR 5xor7',
  '[3, 5, 7]',
  '(3)(5){7}',
  '“3 5 7”.',
  '３，５、７',
  '（３　５　７）',
  '\ufeff3\u00a05\t7\r\n',
  '03 05 07',
  '３ー５ー７',
  '3, 5 and 7',
  '3, 5, …, 7',
])('reads %j as 3, 5, 7', (text) => expect(read(text)).toEqual({ value: [3, 5, 7] }));

test.each([
  ['3.5', 'not a whole number', '“3.5”'],
  ['3．5 7', 'not a whole number', '“3.5”'],
  ['.5', 'not a whole number', '“.5”'],
  ['-3', 'negative', '“-3”'],
  ['3 −5', 'negative', '“-5”'],
  ['3, (-5)', 'negative', '“-5”'],
  ['- 3', 'negative', '“- 3”'],
  ['3, −(5)', 'negative', '“- 5”'],
  ['3。5', 'not a whole number', '“3.5”'],
  ['357', 'too large', '“357”'],
  ['9'.repeat(400), 'too large', '…'],
  ['three 5', 'not a number', '“three”'],
  ['1e1', 'not a number', '“e”'],
  ['3²', 'neither a digit', '“²”'],
  ['1½', 'neither a digit', '“½”'],
  ['3 +', 'neither a digit', '“+”'],
  ['1,000', 'leading zeros', '“1,000”'],
  ['011 001', 'leading zeros', '“011”'],
  ['1 1 1 1 1 1 1 1 1', 'limit is 8', '9 rows'],
  [' ,; ', 'Type', 'at least one row'],
])('refuses %j as %s', (text, cause, named) => {
  expect(read(text)).toEqual({ error: expect.stringContaining(named) });
  expect(read(text).error).toContain(cause);
});

const takes = (text) =>
  readNumberList(text, { noun: 'take', most: 100, smallest: 1, largest: 100, hyphenIsRange: true });

test.each([
  ['{1,2,...,10}', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  ['{1, 2, . . . , 4}', [1, 2, 3, 4]],
  ['1-3', [1, 2, 3]],
  ['1..3', [1, 2, 3]],
  ['1 To 3', [1, 2, 3]],
  ['1, …, 3', [1, 2, 3]],
  ['1 2 ... 4', [1, 2, 3, 4]],
  ['1, 3 and 4', [1, 3, 4]],
  ['2, 4, ..., 10', [2, 4, 6, 8, 10]],
  ['1, 4–6, 8 - 9', [1, 4, 5, 6, 8, 9]],
])('reads the takes %j as %j', (text, value) => expect(takes(text)).toEqual({ value }));

test.each([
  '1,2,3,...',
  '...5',
  '1,2,4,...,16',
  '1,3,...,10',
  '1, 3..9',
  '3-1',
  '1-3-5',
  'to 3',
  '2,2,...,4',
])('refuses to guess the range %j', (text) =>
  expect(takes(text).error).toContain('not a clear range'),
);

test('in rows, dots are a range and a hyphen is not', () => {
  expect(['1, 2, ..., 5', '1-5'].map((text) => read(text).value)).toEqual([
    [1, 2, 3, 4, 5],
    [1, 5],
  ]);
  expect(read('1 to 99').error).toContain('“99” is too large');
});

test.each(['1. 3 2. 5 3. 7', '1. 3\n2. 5\n3. 7', '1) 3 2) 5'])(
  'refuses the numbered list %j',
  (text) => {
    expect(read(text).error).toContain('numbered list');
  },
);

test('where numbers may pass 999, a comma before three digits is ambiguous', () => {
  const limits = { noun: 'number', most: 20, smallest: 0, largest: 1e6 };
  expect(readNumberList('12,345', limits).error).toContain('one number or two');
  expect(readNumberList('12\u202f345', limits).error).toContain('one number or two');
  expect(readNumberList('12, 345;678', limits).value).toEqual([12, 345, 678]);
});

test('refuses a megabyte by its length', () => {
  expect(read('1 '.repeat(500_000)).error).toContain('too long');
});

test('any string gives numbers within the limits, or a named error', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'0123456789  ,.-;/⊕[]５x') });
  const property = fc.property(fc.oneof(likely, fc.string({ unit: 'binary' })), (text) => {
    const { value, error } = read(text);
    if (value) expect(value.join()).toMatch(/^(([12]?\d|3[01])(,|$)){1,8}$/);
    else expect(error).toMatch(/^.{10,160}$/s);
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});
