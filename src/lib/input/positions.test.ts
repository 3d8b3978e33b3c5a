import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONGEST_SET_TEXT, oddLines, readSet } from './positions';

const entries = (text) => readSet(text).value;

/** Positions as 3/4/5, with ! for a message, and ? after a line that the alert names. */
function read(text) {
  const odd = oddLines(entries(text));
  return entries(text)
    .map(({ value, line }) => (value ? value.join('/') + (odd.includes(line) ? '?' : '') : '!'))
    .join(' ');
}

test.each([
  ['1 2 3\n1 4 5\n2 4 6', '1/2/3 1/4/5 2/4/6'],
  ['1 1\n2 2\n3 3', '1/1 2/2 3/3'],
  ['1\t2\t3\n2\t4\t6\n3\t5\t6', '1/2/3 2/4/6 3/5/6'],
  ['Homework for Friday\n\n1. 3, 4 and 5\n(ii) 1, 2\nPosition 3: Nim(2, 6)', '3/4/5 1/2 2/6'],
  ['Work alone, please; don’t guess\n3 and 4\n1,2', '3/4 1/2'],
  ['Homework\t\t\r\n3\t4\t5\r\n1\t2\t\r\n\t\t\r\n', '3/4/5 1/2'],
  ['"Homework";;\n"3";"4";"5"\n;;\n1;2;', '3/4/5 1/2'],
  ['3 4 5\v1 2\u20287 8', '3/4/5 1/2 7/8'],
  ['7\n9', '7 9'],
  ['3, 4,5\n1 ,2', '3/4/5 1/2'],
  ['Lesson 4: Nim for Year 7\n3 4 5', '! 3/4/5'],
  ['11/1/27\n3 4 5\n1 2', '11/1/27? 3/4/5 1/2'],
  ['2\n3 4 5\n1 2', '2? 3/4/5 1/2'],
  ['11/1/27\n2\n3 4 5\n1 2', '11/1/27? 2? 3/4/5 1/2'],
  ['1/1/27\n2/1/27\n3 4\n1 2', '1/1/27? 2/1/27? 3/4? 1/2?'],
  ['11/1/27\n3 4 5', '11/1/27? 3/4/5?'],
  ['12/3\n• 3/4\n• 1/2', '12/3? 3/4 1/2'],
  ['3\t4\t5\n\t4\t5\n1\t2\t3', '3/4/5 4/5? 1/2/3'],
])('%j is read as %s', (text, expected) => expect(read(text)).toBe(expected));

test.each([
  ...['o\t', '☐ ', '●\t', '\uf0b7\t', '✔️ ', '– ', '- ', '*', '•'].map((mark) => `${mark}3, 4`),
  ...['1)', '1. ', '1.\t', '(1) ', '1a) ', 'ii) ', '(B) ', 'Q1. '].map((mark) => `${mark}3 4`),
  ...['"3";"4"', 'Position 1:\t3\t4', '1.(3,4)', '3 + 4', '3-4.', '３、４', '| 3 | 4 |', '3 to 4'],
])('%j is the position 3/4', (text) => expect(read(text)).toBe('3/4'));

test.each([
  ['Lesson 4: Nim for Year 7', '“Nim” is not a number'],
  ['• Work in groups of 2', '“Work” is not a number'],
  ['Start with 3, 5, 7.', '“Start” is not a number'],
  ['Total,6,18,25', '“Total” is not a number'],
  ['#REF!\t4\t5', '“REF” is not a number'],
  ['Heaps 3\t4\t5', '“Heaps” is not a number'],
  ['3 4 5 at most 2', '“at” is not a number'],
  ['-3 4', 'negative'],
  ['3.5 4', 'not a whole number'],
  ['3 4 5²', 'neither a digit'],
  ['٣ ٤', 'neither a digit'],
  ['1.', 'at least one row'],
  ...['No.\tA\tB', 'A,B,Nim-sum', '"A";"B"', '| A | B |', 'Row 1\tRow 2', '#\tHeap'].map((text) => [
    text,
    'paste only the cells that are rows',
  ]),
  ...[
    ...[
      '3, 4, 5 [2]',
      '3-4-5, 1-2-3',
      '(6), (7), (9)',
      '1\t3 4 5',
      '7 (2)',
      '(6); (7)',
      '(6) and (7)',
      '3. 4. 5',
    ],
    ...['3 4 5  1 2 3', '3,4, 1,2', '1,"3,4"', '3\t\t5', '3,,5', '3 4 and 5 6', '3 4 5 - 2'],
  ].map((text) => [text, 'one kind of mark']),
])('%j gets the message “%s”', (text, message) =>
  expect(entries(`\n${text}`)).toMatchObject([
    { line: 2, error: expect.stringContaining(message) },
  ]),
);

test('a set stops at 20, and says where', () => {
  expect(entries('1 2\n'.repeat(21)).slice(19)).toMatchObject([
    { line: 20, value: [1, 2] },
    { line: 21, error: expect.stringContaining('holds 20 positions') },
  ]);
});

test('a long paragraph is a title, and a text past the limit is refused unread', () => {
  const paragraph = 'It’s your turn to play. '.repeat(100).slice(0, LONGEST_SET_TEXT - 4);
  expect(read(`${paragraph}\n3 4`)).toBe('3/4');
  expect(readSet(`${paragraph}\n3 4 `).error).toContain('the limit is 2000');
  expect(readSet('• '.repeat(15_000)).error).toContain('30000 characters');
});

const LABELS = ['', '#. ', '#) ', '#)', '(#) ', '#: ', '#.\t', '#a) ', 'Q#. ', 'Game #: ', '• '];
const style = fc.record({
  label: fc.constantFrom(...LABELS),
  mark: fc.constantFrom(' ', ', ', ',', '-', '/', '\t', ' + ', ';'),
  wrap: fc.constantFrom('$', '($)', '[$]', 'Nim($)', '$.'),
  newline: fc.constantFrom('\n', '\r\n', '\n\n'),
});
const position = fc.array(fc.integer({ min: 1, max: 31 }), { minLength: 2, maxLength: 8 });

test('positions that are written alike come back, with no message', () => {
  const set = fc.array(position, { minLength: 1, maxLength: 20 });
  const property = fc.property(set, style, (set, { label, mark, wrap, newline }) => {
    const lines = set.map(
      (rows, at) => label.replace('#', at + 1) + wrap.replace('$', rows.join(mark)),
    );
    expect(read(lines.join(newline))).toBe(set.map((rows) => rows.join('/')).join(' '));
  });
  fc.assert(property, { seed: 35, numRuns: 500 });
});
