import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnsInDoubt, withColumns } from './columns';
import { linesOf, readSet, withLineUsed, withoutEntry } from './positions';

const entries = (text) => readSet(linesOf(text));
const asks = (text) => columnsInDoubt(linesOf(text));
/** Positions as 3/4/5, with ! for a problem, + for a line with Use, and ~ for one with no number. */
const read = (text) =>
  asks(text)
    ? '?'
    : entries(text)
        .map(
          ({ rows, problem, leftOut }) =>
            `${rows?.join('/') ?? ''}${problem ? '!' : ''}` || (leftOut ? '+' : '~'),
        )
        .join(' ');
const use = (text, at) => withLineUsed(linesOf(text), entries(text)[at]);
function remove(text, at) {
  const all = entries(text);
  return withoutEntry(linesOf(text), all, all[at]);
}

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
    '6. Start with 3, 4, 5.',
    'Compute the Nim-sum of (3, 4, 5).',
    'Spiele mit 3, 4, 5 Steinen',
    '石を3、4、5個',
    'Nim 3 - 4 - 5',
    '3 4 5 (the last counter loses)',
    '•\t3\t4\t5',
    '3.0\t4.0\t5.0',
    '3;4;5',
    '3,4,5 Find one winning move',
    '3\t4\t5.',
    '3 + 4 + 5',
    '3 to 5',
  ].map((text) => [text, '3/4/5']),
  ['(6), (7), (9)', '6 7 9'],
  ...['●', '☐', '\uf0b7', '→', '✔️', '–'].map((mark) => [
    `12/3\n${mark} 3 4\n${mark}\t1 2`,
    '+ 3/4 1/2',
  ]),
  ['1-2 Nim\n12/3\nSplit-second round\n1. 3 4 5\n2. Try 1, 2\n7', '+ + ~ 3/4/5 1/2 +'],
  ['1-2 Nim\n3 4\n1 2\nPage 2', '+ 3/4 1/2 +'],
  ['12/3\n1\t3 4\n2\t1 2', '+ 3/4 1/2'],
  ['Split-second round\nPlay 3, 4\nThen 1, 2', '~ 3/4 1/2'],
  ['1.\n3 4 5', '+ 3/4/5'],
  ['3 5 7\n– 2 –\n1 4 5', '3/5/7 + 1/4/5'],
  ['1 3 5 7\n2 1 2 3\n3 4 4', '?'],
  ['1. Who wins?\nPlay 3, 4', '+ 3/4'],
  ['3\t4\t5\n#REF!\t4\t5\n\t4\t5\n3\t4\t#N/A', '3/4/5 ! ! !'],
  ['3\t4\t5\t\t1\t2', '3/4/5! 1/2!'],
  ['3, 4, 5 (2 marks)', '3/4/5!'],
  ['3 4 5 (at most 2)', '3/4/5!'],
  ['1. 3, 4, 5 [2]', '3/4/5!'],
  ['3-4-5, 1-2-3', '3/4/5/1/2/3!'],
  ['3 4 5  1 2 3', '3/4/5/1/2/3!'],
  ['3,4 1,2', '3/4/1/2!'],
  ['3 4 5 - 2', '3/4/5/2!'],
  ['3,4,5; 7', '!'],
  ['3,4; 1,99', '3/4 !'],
  ...[
    '3 4 5, at most 2',
    '3 4 5 at most 2',
    'Week 2 has (3, 4, 5)',
    '#REF!\t4\t5',
    '#REF!,4,5',
    '3,,5',
    '3, , 5',
    ',4,5',
    'Row 1: 3, Row 2: 5',
    '-3 4',
    '3.5 4',
    '3 4 5²',
    '3 4 5k',
    '3\t4\tfive',
    '3\t\t5\t7',
  ].map((text) => [text, '!']),
])('%j is read as %s', (text, expected) => expect(read(text)).toBe(expected));

test('a problem names its cause, beside its line', () => {
  expect(entries('- 3 4\n\n- 1 99\n- 3 4, at most 2').slice(1)).toMatchObject([
    { line: 3, problem: expect.stringContaining('“99” is too large') },
    { line: 4, problem: expect.stringContaining('numbers in two places') },
  ]);
});

test('a set stops at 20, and says where', () => {
  expect(entries('1 2\n'.repeat(25)).slice(19)).toMatchObject([
    { line: 20, rows: [1, 2] },
    { line: 21, problem: 'A set holds 20 positions, so it stops here.' },
  ]);
});

test.each([
  ['Two piles of 3', 'Two piles of'],
  ['3, 4 and five', 'and five'],
  ['Play 3,4,5 (avoid the last counter)', 'Play … (avoid the last counter)'],
  ['Ann\t3 4 5', 'Ann'],
])('in %j, the words are shown as not read', (text, unread) =>
  expect(entries(text)).toMatchObject([{ unread }]),
);

test('Use adds one line, and keeps the others in use', () => {
  const once = use('7\nA pile of 9\nNim(6)\nPage 2', 1);
  expect([once, use(once, 2), use(once, 3)].map(read)).toEqual(['7 9 + +', '7 9 6 +', '7 9 + 2']);
});

test.each([
  ['3 4\n2\n1 2', 1, '3/4 1/2'],
  ['3 4\na) 1, 2 b) 5, 6 c) 7, 8', 2, '+ 1/2 7/8'],
  ['Play (3, 4) or (1, 2)\nThen 5, 6', 0, '1/2 5/6'],
  ['3,4; 1,99', 0, '!'],
])('in %j, Remove on entry %i leaves %s', (text, at, left) =>
  expect(read(remove(text, at))).toBe(left),
);

test.each([
  ['No.\tA\tB\n1\t3\t4\n2\t1\t2', '-xx', '~ 3/4 1/2'],
  ['No.\tA\tB\n1\t3\t4\n2\t1\t2', 'xxx', '~ 1/3/4 2/1/2'],
  ['1,3,4\n2,1,2\n3,2,2', '-xx', '3/4 1/2 2/2'],
  ['1\t3\t4\n2\t1\t2\n1\t5\t6\n2\t7\t8', '-xx', '3/4 1/2 5/6 7/8'],
  ['1 3 4\n2 1 2\n3 5 6\n1 7 8', '-xx', '3/4 1/2 5/6 7/8'],
  ['Nim worksheet 3\nPile 1\tPile 2\n3\t4', 'xx', '+ + 3/4'],
  ['A,B,Nim-sum\n3,4,7\n5,6,3', 'xx-', '~ 3/4 5/6'],
  ['A B Nim-sum\n3 4 7\n5 6 3', 'xx-', '~ 3/4 5/6'],
  ['Row 1 Row 2 Nim-sum\n3 4 7\n5 6 3', 'xx-', '+ 3/4 5/6'],
  ['First row  Second row  Sum\n3  4  7\n5  6  3', 'xx-', '~ 3/4 5/6'],
  ['| A | B |\n|---|---|\n| 3 | 4 |', 'xx', '~ 3/4'],
  ['Ann\t3\t4\nBo\t1\t2', '-xx', '3/4 1/2'],
  ['A\tB\tC\n\t4\t5\n#REF!\t4\t5\n3\t4\t', 'xxx', '~ ! ! 3/4'],
])('%j asks, and with the columns %s gives %s', (text, columns, expected) => {
  expect(asks(text)).toHaveLength(columns.length);
  const chosen = [...columns].map((mark) => mark === 'x');
  expect(read(withColumns(linesOf(text), chosen))).toBe(expected);
});

test('a plain list asks nothing', () => {
  const clear = [
    '1 2 3\n2 4 6',
    '1\t3 4\n2\t1 2',
    '3\t4\n1\t2',
    '1.\t3\t4\n2.\t1\t2',
    'Homework\n3\t4',
    '',
  ];
  expect(clear.filter(asks)).toEqual([]);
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
      if (found.some(({ problem, leftOut }) => problem || leftOut) || asks(text)) return;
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
