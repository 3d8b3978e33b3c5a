import { expect, test } from 'vitest';
import { readPositions, readTakeLimit } from './rows';

const read = (text) => readPositions(text.split('\n'), 'Line');

test.each([
  '3 4 5\n1 2',
  '3. 4. 5\n1 2.',
  '3\t4\t5\r\n1\t2\t\r\n\t\t\r\n',
  '1. 3, 4, 5\n\n2) 1-2',
  '"3";"4";"5"\n;;\n1;2;',
])('reads %j as two positions', (text) =>
  expect(read(text)).toEqual({
    positions: [
      [3, 4, 5],
      [1, 2],
    ],
    problems: [],
  }),
);

test('a bad line is named, and the rest are kept', () => {
  expect(read('Row A\tRow B\n3 4\n\n1 99')).toEqual({
    positions: [[3, 4]],
    problems: [expect.stringMatching(/^Line 1 .*“Row”/), expect.stringMatching(/^Line 4 .*“99”/)],
  });
});

test('a set stops at 20, and says where', () => {
  const { positions, problems } = read('1 2\n'.repeat(25));
  expect(positions).toHaveLength(20);
  expect(problems).toEqual([expect.stringContaining('line 21')]);
});

test('a limit is one number from 1, or nothing', () => {
  expect(['', ' ２ ', '0', '1 2'].map((text) => readTakeLimit(text).value)).toEqual([
    Infinity,
    2,
    undefined,
    undefined,
  ]);
});

test.each([
  ['4 + 5 + 6 + 8', [[4, 5, 6, 8]]],
  ['Nim(3,3,3)', [[3, 3, 3]]],
  ['a) 3, 4, 5', [[3, 4, 5]]],
  ['(B) nim (3, 4 and 5)', [[3, 4, 5]]],
  [
    '(1, 1, 2), (1, 1, 3) and (1, 2, 2)',
    [
      [1, 1, 2],
      [1, 1, 3],
      [1, 2, 2],
    ],
  ],
  [
    '(1, 2), (3, 4), or (5, 6).',
    [
      [1, 2],
      [3, 4],
      [5, 6],
    ],
  ],
  ['3;4;5', [[3, 4, 5]]],
  ['"3";"4";;', [[3, 4]]],
  ['1 to 3, 5 to 6', [[1, 2, 3, 5, 6]]],
  [
    '3,4,5; 1,2,3',
    [
      [3, 4, 5],
      [1, 2, 3],
    ],
  ],
  [
    '(3, 4), (1, 2)',
    [
      [3, 4],
      [1, 2],
    ],
  ],
])('a worksheet’s %j is read as meant', (line, positions) => {
  expect(readPositions([line], 'Line')).toEqual({ positions, problems: [] });
});

test.each(['3-4-5, 1-2-3', '3,4 1,2', '3,4,5; 7', '3/5/7 and 1/2/3', '1,2 and 5,6 and 7'])(
  '%j may be two positions, so a message says that it is read as one',
  (line) => {
    expect(readPositions([line], 'Line')).toEqual({
      positions: [line.match(/\d/g).map(Number)],
      problems: [expect.stringContaining('is read as one position')],
    });
  },
);

test('each part of a line gets the checks of a whole line, under its own name', () => {
  expect(read('3,4; 1,2 and 5,6; 1,99').problems).toEqual([
    expect.stringMatching(/^Part 2 of line 1 is read as one position, of 4 rows/),
    expect.stringMatching(/^Part 3 of line 1 is left out/),
  ]);
});

test('a set that fills up within a line says which part it stops before', () => {
  expect(read('1,2; '.repeat(25)).problems).toEqual([
    'A set holds 20 positions, so it stops before part 21 of line 1.',
  ]);
});
