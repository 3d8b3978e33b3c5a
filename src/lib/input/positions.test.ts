import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countingColumn, linesOf, readEntries } from './positions';

const entries = (text) => readEntries(linesOf(text));
/** Positions as 3/4/5, with ! for a problem and ~ for a line that is skipped. */
const read = (text) =>
  entries(text)
    .map(({ rows, problem }) => `${rows?.join('/') ?? ''}${problem ? '!' : ''}` || '~')
    .join(' ');

test.each([
  ...[
    '3 4 5\n1 2',
    '3. 4. 5\n1 2.',
    '3\t4\t5\r\n1\t2\t\r\n\t\t\r\n',
    '1. 3, 4, 5\n\n2) 1-2',
    '"3";"4";"5"\n;;\n1;2;',
    '1\t3 4 5\n2\t1 2',
    '| 1 | 3 4 5 |\n| 2 | 1 2 |',
    '1,"3,4,5"\n2,"1,2"',
    '3 4 5\t1 2',
    '3 4 5\t\t1 2',
    '3\t4\t5\t\t1\t2',
    '3 4 5\v1 2',
    '3 4 5\u20281 2',
    '3,4,5; 1,2',
    '(3, 4, 5), or (1, 2).',
    'a) 3, 4, 5 b) 1, 2',
    '1. 3 4 5 2. 1 2',
    'Q1. (3, 4, 5) Q2. (1, 2)',
  ].map((text) => [text, '3/4/5 1/2']),
  ...[
    '1)3,4,5',
    '1.(3,4,5)',
    '(1) 3, 4, 5',
    '(1) (3, 4, 5)',
    'Position 1: 3, 4, 5',
    'Position 1\t3\t4\t5',
    'Q1. 3 4 5',
    'ii) 3 4 5',
    '1a) 3 4 5',
    '- 3 4 5',
    '* 3 4 5',
    '(B) nim (3, 4 and 5)',
    'Piles of 3, 4 and 5',
    'Three piles of 3, 4 and 5 stones. Who wins?',
    '3, 4, 5 ____',
    '3, 4, 5 (2 marks)',
    '3.0\t4.0\t5.0',
    '3;4;5',
    '3,4,5 Find one winning move',
    '3\t4\t5.',
    '3 + 4 + 5',
    '3 to 5',
  ].map((text) => [text, '3/4/5']),
  ['(6), (7), (9)', '6 7 9'],
  ['7\nA pile of 9\nNim(6)', '7 9 6'],
  ['1.\n3 4 5', '~ 3/4/5'],
  ['Nim worksheet 3\nPile 1\tPile 2\n3\t4', '~ ~ 3/4'],
  ['1. 3, 4, 5 [2]', '3/4/5!'],
  ['3-4-5, 1-2-3', '3/4/5/1/2/3!'],
  ['3 4 5  1 2 3', '3/4/5/1/2/3!'],
  ['3,4 1,2', '3/4/1/2!'],
  ['3 4 5 - 2', '3/4/5/2!'],
  ['3,4,5; 7', '!'],
  ['3,4; 1,99', '3/4 !'],
  ...[
    '3 4 5, at most 2',
    '3 4 5 (the last counter loses)',
    'Two piles of 3',
    '3, 4 and five',
    'Due 12/3',
    'Row 1: 3, Row 2: 5',
    '-3 4',
    '3.5 4',
    '3 4 5²',
    '3 4 5k',
    '3\t4\tfive',
    'Nim: questions 1-10',
    'Positions 1 to 5',
    '3,4,5 (avoid the last counter)',
    'three, four and five',
    '3\t\t5\t7',
  ].map((text) => [text, '!']),
])('%j is read as %s', (text, expected) => expect(read(text)).toBe(expected));

test('a problem names its cause, beside its line', () => {
  expect(entries('3 4\n\n1 99\n3 4, at most 2').slice(1)).toEqual([
    { line: 3, problem: expect.stringContaining('“99” is too large') },
    { line: 4, problem: expect.stringContaining('“at most” changes the game') },
  ]);
});

test('a set stops at 20, and says where', () => {
  expect(entries('1 2\n'.repeat(25)).slice(19)).toEqual([
    { line: 20, rows: [1, 2] },
    { line: 21, problem: 'A set holds 20 positions, so it stops here.' },
  ]);
});

test('a first column that counts has two meanings, and each ends the doubt', () => {
  const { asLabels, asRows } = countingColumn('No.\tA\tB\n1\t3\t4\n2\t1\t2');
  expect([asLabels, asRows].map(read)).toEqual(['~ 3/4 1/2', '~ 1/3/4 2/1/2']);
  expect(read(countingColumn('1,3,4\n2,1,2\n3,2,2').asLabels)).toBe('3/4 1/2 2/2');
  const clear = [asLabels, asRows, '1 2 3\n2 4 6', '1\t3 4\n2\t1 2', '3\t4\n1\t2', ''];
  expect(clear.filter(countingColumn)).toEqual([]);
});

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi'];
const LABELS = [
  '',
  '#. ',
  '#) ',
  '#)',
  '(#) ',
  '#: ',
  '#\t',
  '#.\t',
  '#a) ',
  'Q#. ',
  'Position #: ',
  'Game # - ',
  '@) ',
  '(@) ',
  '%) ',
  '- ',
  '• ',
];
const dress = fc.record({
  label: fc.constantFrom(...LABELS),
  inner: fc.constantFrom(' ', ', ', ',', '-', '/', '\t', ' + '),
  wrap: fc.constantFrom('$', '($)', '[$]', 'Nim($)', 'Piles of $', '$ counters'),
  between: fc.constantFrom('; ', '\t', '\t\t', ' | ', '\v', ', ', ' and ', '   '),
  ending: fc.constantFrom('', '.', ' ____', '\t', ' Who wins?', ' [2]', ' (3 marks)'),
  newline: fc.constantFrom('\n', '\r\n', '\n\n'),
});
const position = fc.array(fc.integer({ min: 1, max: 31 }), { minLength: 2, maxLength: 4 });

test('positions in any dress come back, or else there is a message', () => {
  let plain = 0;
  const lines = fc.array(fc.array(position, { minLength: 1, maxLength: 2 }), {
    minLength: 2,
    maxLength: 6,
  });
  const property = fc.property(
    lines,
    dress,
    (lines, { label, inner, wrap, between, ending, newline }) => {
      // Where one mark parts both rows and positions, not even a person could tell.
      fc.pre(
        lines.every((line) => line.length === 1) ||
          ((between.trim() !== inner.trim() || /[\t\v]/.test(between)) && between !== inner),
      );
      const text = lines
        .map((line, at) => {
          const name = label
            .replace('#', at + 1)
            .replace('@', 'abcdef'[at])
            .replace('%', ROMAN[at]);
          return (
            name + line.map((rows) => wrap.replace('$', rows.join(inner))).join(between) + ending
          );
        })
        .join(newline);
      const found = entries(text);
      if (found.some(({ problem }) => problem) || countingColumn(text)) return;
      plain++;
      expect(
        found.map(({ rows }) => rows),
        JSON.stringify(text),
      ).toEqual(lines.flat());
    },
  );
  fc.assert(property, { seed: 35, numRuns: 2000 });
  // A reader that only complained would pass the rest.
  expect(plain).toBeGreaterThan(900);
});
