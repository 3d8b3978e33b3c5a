import { moverWins, positionsWithin, winsBySearch } from '$tests/oracle';
import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { hintFor } from './hint';

function advice({ position, personToMove = true }) {
  const { lead, reason } = hintFor(position, personToMove);
  return [lead, reason].join(' ').trim();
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
    'Take 3 from row 3. That move leaves 1/2/3, so you can make equal rows after any move: 1 xor 3 xor 2 = 0.',
  ],
  [[3, 5, 7], 'Take 1 from row 1. That move leaves 2/5/7, a balanced table: 2 xor 5 xor 7 = 0.'],
  [
    [2, 4, 6],
    'Balanced: no move wins. No move leaves an xor of 0. You can win only if the other side slips.',
  ],
  [
    [0, 5, 7],
    'Take 2 from row 3. That move leaves two equal rows, so you can copy every move: 0 xor 5 xor 5 = 0.',
  ],
  [
    [1, 2, 3],
    'Balanced: no move wins. You face 1/2/3, so the other side can make equal rows after any move.',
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

test('on the computer’s turn the hint is true and offers no move', () => {
  for (const position of playable) {
    const text = advice({ position: positionOf(position), personToMove: false });
    expect(offered(text)).toEqual([]);
    expect(text).toMatch(moverWins(position) ? /^Unbalanced/ : /^Balanced/);
  }
});

test.each([true, false])('after the end the hint says so (person next: %s)', (personToMove) => {
  expect(advice({ position: positionOf(empty), personToMove })).toBe('The game is over.');
});
