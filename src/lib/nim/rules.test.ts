import { after, movesFrom, moverWins, positionsWithin, winsBySearch } from '$tests/oracle';
import { expect, test } from 'vitest';
import { isLegal, legalMoves, OPENING, play, positionOf, rowSizes } from './rules';
import { isPaired, winningMoves } from './strategy';

const positions = positionsWithin([3, 5, 7]);

test('3/5/7 holds 192 positions, 1,440 moves and 24 lost positions', () => {
  expect(positions).toHaveLength(192);
  expect(positions.map(positionOf).flatMap(legalMoves)).toHaveLength(1440);
  expect(positions.map(positionOf).filter(isPaired)).toHaveLength(24);
});

test('moves, balance and winning moves agree with game-tree search', () => {
  for (const rows of [...positions, ...positionsWithin([2, 9, 1, 4, 2])]) {
    const position = positionOf(rows);
    expect(legalMoves(position)).toEqual(movesFrom(rows));
    expect(legalMoves(position).map((move) => rowSizes(play(position, move)))).toEqual(
      movesFrom(rows).map((move) => after(rows, move)),
    );
    expect(isPaired(position)).toBe(!moverWins(rows));
    expect(winningMoves(position)).toEqual(winsBySearch(rows));
  }
});

test('the opening is won by one counter from any row', () => {
  expect(winningMoves(OPENING)).toEqual([0, 1, 2].map((row) => ({ row, count: 1 })));
});

test('rows may be larger than 32 bits', () => {
  expect(winningMoves(positionOf([2 ** 40 + 5, 5]))).toEqual([{ row: 0, count: 2 ** 40 }]);
});

test.each([
  [0, 0],
  [0, -1],
  [0, 4],
  [1, 1.5],
  [0.5, 1],
  [3, 1],
  [-1, 1],
  [NaN, 1],
  [0, NaN],
  ['length', 1],
])('row %s, count %s is illegal and changes nothing', (row, count) => {
  expect(isLegal(OPENING, { row, count })).toBe(false);
  expect(rowSizes(play(OPENING, { row, count }))).toEqual([3, 5, 7]);
});
