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
    'Take 1 from row 1. Bundles go in twos, and the ringed one has no partner. Keeping 2 pairs all.',
    true,
  ],
  [
    [1, 4, 6],
    'Take 1 from row 3. Bundles go in twos, and the ringed ones have no partner. Keeping 4 + 1 pairs all.',
    true,
  ],
  [
    [2, 4, 6],
    'Balanced, so no move wins. The table is paired: it has a partner for every bundle.',
    true,
  ],
  [[0, 5, 7], 'Take 2 from row 3. That leaves two equal rows, so you can copy every move.', false],
  [
    [1, 2, 3],
    'Balanced, so no move wins. You face 1-2-3, so the other side can make equal rows after any move.',
    false,
  ],
])('at %j the hint shows the split only with words about bundles', (rows, words, splits) => {
  expect(hintFor(positionOf(rows), true)).toMatchObject({ words, splits });
});

test('on the computer’s turn the hint is true and offers no move', () => {
  for (const position of playable) {
    const text = advice({ position: positionOf(position), personToMove: false });
    expect(offered(text)).toEqual([]);
    expect(text).toMatch(moverWins(position) ? /^Unbalanced/ : /^Balanced/);
  }
});

test.each([true, false])('after the end the hint says so (person next: %s)', (personToMove) => {
  expect(advice({ position: positionOf(empty), personToMove })).toBe(
    'The table is empty, so the game is over.',
  );
});
