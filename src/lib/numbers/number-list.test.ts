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
])('reads %j as 3, 5, 7', (text) => expect(read(text)).toEqual({ value: [3, 5, 7] }));

test.each([
  ['3.5', 'decimal', '“3.5”'],
  ['3．5 7', 'decimal', '“3.5”'],
  ['.5', 'decimal', '“.5”'],
  ['-3', 'negative', '“-3”'],
  ['3 −5', 'negative', '“-5”'],
  ['3, (-5)', 'negative', '“-5”'],
  ['- 3', 'negative', '“- 3”'],
  ['3, −(5)', 'negative', '“- 5”'],
  ['3。5', 'decimal', '“3.5”'],
  ['357', 'too-large', '“357”'],
  ['9'.repeat(400), 'too-large', '…'],
  ['three 5', 'word', '“three”'],
  ['1e1', 'word', '“e”'],
  ['3²', 'symbol', '“²”'],
  ['1½', 'symbol', '“½”'],
  ['3 + 5', 'symbol', '“+”'],
  ['1,000', 'leading-zero', '“1,000”'],
  ['011 001', 'leading-zero', '“011”'],
  ['1 1 1 1 1 1 1 1 1', 'too-many', '9 rows'],
  [' ,; ', 'empty', 'at least one row'],
])('refuses %j as %s', (text, cause, named) => {
  expect(read(text)).toEqual({ cause, error: expect.stringContaining(named) });
});

test('refuses a megabyte by its length', () => {
  expect(read('1 '.repeat(500_000)).cause).toBe('too-long');
});

test('any string gives numbers within the limits, or a named error', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'0123456789  ,.-;/⊕[]５x') });
  const property = fc.property(fc.oneof(likely, fc.string({ unit: 'binary' })), (text) => {
    const { value, cause, error } = read(text);
    if (value) expect(value.join()).toMatch(/^(([12]?\d|3[01])(,|$)){1,8}$/);
    else expect(`${cause}: ${error}`).toMatch(/^[a-z-]+: .{10,160}$/s);
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});
