import { positionOf } from '$lib/nim/rules';
import { positionsWithin, winsBySearch } from '$tests/oracle';
import { expect, test } from 'vitest';
import { hintFor } from './hint';
import { workingFor } from './working';

function working(rows, most = Infinity, personToMove = true) {
  const position = positionOf(rows, most);
  const { move } = hintFor(position, personToMove);
  const steps = workingFor(position, move);
  return { move, steps, words: steps.map(({ rule, here }) => `${rule} ${here}`).join(' ') };
}

const xor = (numbers) => numbers.reduce((a, b) => a ^ b, 0);

test.each([Infinity, 2, 3])(
  'taking at most %d, each step is true, and they end in a win',
  (most) => {
    const won = positionsWithin([3, 5, 7]).filter((rows) => winsBySearch(rows, most).length > 0);
    for (const rows of won) {
      const { move, words } = working(rows, most);
      const [, sum, part, name, others, keeps, size, count] =
        /Here it is (\d).*size is (\d), and row (\d).*xor is (\d).*keeps (\d) of its (\d), so take (\d)/
          .exec(words)
          .map(Number);
      const [row, values] = [name - 1, rows.map((size) => size % (most + 1))];
      expect([sum, part, values[row] & part, others, size, keeps]).toEqual([
        xor(values),
        2 ** Math.floor(Math.log2(sum)),
        part,
        xor(values.with(row, 0)),
        rows[row],
        size - count,
      ]);
      expect(winsBySearch(rows, most)).toContainEqual({ row, count });
      expect(words.includes('wins too')).toBe(row !== move.row);
      expect(words).not.toMatch(/bundle|partner|paired/i);
    }
  },
);

test('where no move is offered, the working stops at the xor', () => {
  for (const { steps } of [working([2, 4, 6]), working([3, 5, 7], Infinity, false)])
    expect(steps.map(({ picture }) => picture.of)).toEqual(['parts', 'xor']);
});

test.each([
  [[3, 5, 7], Infinity, 'Split each row into 4s, 2s and 1s, biggest first.'],
  [[9, 1], Infinity, 'Split each row into 8s, 4s, 2s and 1s, biggest first.'],
  [[9, 1], 3, 'Set aside every full group of 4. Split the rest of each row'],
])('at %j, taking at most %d, it begins “%s”', (rows, most, words) => {
  expect(working(rows, most).words).toContain(words);
});
