import { moverWins, positionsWithin, winsBySearch } from '$tests/oracle';
import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { hintFor } from './hint';

function advice({ position, personToMove = true }) {
  const { lead, reasons } = hintFor(position, personToMove);
  return [lead, ...reasons].join(' ');
}

const offered = (text) =>
  [...text.matchAll(/(\d+) from row (\d+)/g)].map(([, count, row]) => ({
    row: row - 1,
    count: Number(count),
  }));

const [empty, ...playable] = positionsWithin([3, 5, 7]);

test('the hint names a winning move exactly where search finds one', () => {
  for (const position of playable) {
    const text = advice({ position: positionOf(position), personToMove: true });
    expect(offered(text)).toHaveLength(moverWins(position) ? 1 : 0);
    expect(winsBySearch(position)).toEqual(expect.arrayContaining(offered(text)));
    expect(text.startsWith('Balanced')).toBe(!moverWins(position));
  }
});

test.each([
  [
    [1, 3, 5],
    'Take 3 from row 3. Choose a row that holds the biggest part left: row 3. The other rows make 1 xor 3 = 2, so keep 2. That leaves 1-2-3 (1 xor 3 xor 2 = 0), so you can make equal rows after any move.',
  ],
  [
    [3, 5, 7],
    'Take 1 from row 1. Choose a row that holds the biggest part left: row 1. The other rows make 5 xor 7 = 2, so keep 2. That leaves 2 xor 5 xor 7 = 0. Leave 0 on every turn, and you win.',
  ],
  [
    [2, 4, 6],
    'Balanced: no move wins. The xor is 0 now, so no move can leave 0. You can win only if the other side makes a mistake.',
  ],
  [
    [0, 5, 7],
    'Take 2 from row 3. That leaves two equal rows (0 xor 5 xor 5 = 0), so you can copy every move.',
  ],
  [
    [1, 2, 3],
    'Balanced: no move wins. You face 1-2-3, so the other side can make equal rows after any move.',
  ],
])('at %j the hint gives the simplest reason', (rows, words) => {
  expect(advice({ position: positionOf(rows) })).toBe(words);
});

test.each([Infinity, 2, 3])('taking at most %d, no hint uses a word of the course', (most) => {
  const hints = playable.flatMap((rows) =>
    [true, false].map((person) =>
      advice({ position: positionOf(rows, most), personToMove: person }),
    ),
  );
  expect(hints.filter((words) => /bundle|partner|paired/i.test(words))).toEqual([]);
});

test.each([Infinity, 2, 3])(
  'taking at most %d, the steps of the method lead to the move',
  (most) => {
    const worked = playable
      .map((rows) => ({ rows, ...hintFor(positionOf(rows, most), true) }))
      .filter(({ reasons }) => reasons.length === 2);
    expect(worked.length).toBeGreaterThan(30);
    for (const { rows, reasons, move } of worked) {
      const values = rows.map((size) => size % (most + 1));
      const biggest = 2 ** Math.floor(Math.log2(values.reduce((a, b) => a ^ b)));
      const [, row, keep] = /row (\d)\..*so keep (\d)/.exec(reasons.join(' ')).map(Number);
      expect([row - 1, values[row - 1] & biggest, values[row - 1] - keep]).toEqual([
        move.row,
        biggest,
        move.count,
      ]);
    }
  },
);

test('on the computer’s turn the hint is true and offers no move', () => {
  for (const position of playable) {
    const text = advice({ position: positionOf(position), personToMove: false });
    expect(offered(text)).toEqual([]);
    expect(text).toMatch(moverWins(position) ? /^Unbalanced/ : /^Balanced/);
  }
});

test.each([true, false])('after the end the hint says so (person next: %s)', (personToMove) => {
  expect(advice({ position: positionOf(empty), personToMove })).toMatch(/^The game is over/);
});
