import { moverWins, positionsWithin, winsBySearch } from '$tests/oracle';
import { positionOf } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { hintFor, LONGEST_HINT } from './hint';

const advice = ({ position, personToMove }) => hintFor(position, personToMove).words;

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
    expect(text.length).toBeLessThanOrEqual(LONGEST_HINT.length);
    expect(text.startsWith('Balanced')).toBe(!moverWins(position));
  }
});

test.each([
  [
    [3, 5, 7],
    'Take 1 from row 1. That leaves 2 xor 5 xor 7 = 0. Leave an xor of 0 on every turn, and you win.',
  ],
  [
    [2, 4, 6],
    'Balanced: the xor is 0 now, so no move can leave 0. You can win only if the other side makes a mistake.',
  ],
  [
    [0, 5, 7],
    'Take 2 from row 3. That leaves two equal rows (0 xor 5 xor 5 = 0), so you can copy every move.',
  ],
  [
    [1, 2, 3],
    'Balanced, so no move wins. You face 1-2-3, so the other side can make equal rows after any move.',
  ],
])('at %j the hint gives the simplest reason', (rows, words) => {
  expect(hintFor(positionOf(rows), true).words).toBe(words);
});

test.each([Infinity, 2, 3])('taking at most %d, no hint uses a word of the course', (most) => {
  const hints = playable.flatMap((rows) =>
    [true, false].map((person) => hintFor(positionOf(rows, most), person).words),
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
  expect(advice({ position: positionOf(empty), personToMove })).toMatch(
    /^The table is empty, so the game is over/,
  );
});
