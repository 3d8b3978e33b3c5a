import { placesToPlay } from '$lib/nim/method';
import { positionOf } from '$lib/nim/rules';
import { after, movesFrom, moverWins, positionsWithin } from '$tests/oracle';
import { expect, test } from 'vitest';
import { leaveWords, workedExample } from './method';

test.each([Infinity, 1, 2, 3, 4, 5, 6, 7, 10, 14])(
  'within 7/11/15, taking at most %d, the three questions end in a move that search calls winning',
  (most) => {
    for (const rows of positionsWithin([7, 11, 15]).slice(1)) {
      const position = positionOf(rows, most);
      const moves = placesToPlay(position).map(({ row }) => workedExample(position, row).move);
      expect(moves.length > 0).toBe(moverWins(rows, most));
      const legal = movesFrom(rows, most).map(({ row, count }) => `${row} ${count}`);
      const wins = (one) =>
        legal.includes(`${one.row} ${one.count}`) &&
        !moverWins(after(rows, one), most) &&
        leaveWords(position, one).endsWith(`take ${one.count}.`);
      expect(moves.every(wins), `${rows}`).toBe(true);
    }
  },
);

test('at 6/11/14: the 2, row 1, and a 4 and a 1, each of them ringed', () => {
  expect(workedExample(positionOf([6, 11, 14]), 0)).toEqual({
    answers: [
      { question: 'Biggest bundle with no partner?', answer: 'Size 2.' },
      { question: 'Which row has one?', answer: 'Row 1.' },
      { question: 'What partners do the other rows need?', answer: 'Sizes 4 and 1.' },
    ],
    ringed: [
      { row: 0, size: 2 },
      { row: 2, size: 4 },
      { row: 1, size: 1 },
    ],
    move: { row: 0, count: 1 },
  });
});

test.each([
  [[6, 11, 14], Infinity, 'Leave 5 in row 1: take 1.'],
  [[8, 1, 4, 5], Infinity, 'Leave nothing in row 1: take 8.'],
  [[11, 1], 3, 'Leave 9 in row 1, with its groups of 4: take 2.'],
])('at %j, taking at most %d, the move is told in the game’s terms', (rows, most, words) => {
  const position = positionOf(rows, most);
  expect(leaveWords(position, workedExample(position, 0).move)).toBe(words);
});
