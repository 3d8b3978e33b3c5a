import { after, movesFrom, moverWins, positionsWithin, winsBySearch } from '$tests/oracle';
import { expect, test } from 'vitest';
import { opponents } from '$lib/nim/opponents';
import { randomFrom } from '$lib/nim/random';
import { explainWins } from './reasons';
import { legalMoves, positionOf } from '$lib/nim/rules';
import { isPaired, winningMoves } from '$lib/nim/strategy';

test.each([
  [7, 2, 1],
  [23, 4, 3],
  [21, 3, 1],
])('%i with at most %i is won by taking %i', (size, most, count) => {
  const position = positionOf([size], most);
  expect(winningMoves(position)).toEqual([{ row: 0, count }]);
  expect(explainWins(position)[0].why).toContain(`a multiple of ${most + 1}`);
});

test.each([1, 2, 3, 4, 5, 6])(
  'with at most %i, rules, opponents and reasons agree with search',
  (most) => {
    const random = randomFrom(most);
    for (const rows of positionsWithin([4, 6, 9]).slice(1)) {
      const position = positionOf(rows, most);
      const wins = winsBySearch(rows, most);
      expect(legalMoves(position)).toEqual(movesFrom(rows, most));
      expect(isPaired(position)).toBe(!moverWins(rows, most));
      expect(winningMoves(position)).toEqual(wins);
      for (const [name, choose] of Object.entries(opponents)) {
        const allowed = name === 'perfect' && wins.length > 0 ? wins : movesFrom(rows, most);
        expect(allowed).toContainEqual(choose(position, random));
      }
      for (const { move, why: reason } of explainWins(position)) {
        const left = after(rows, move).filter(Boolean).toSorted();
        const paired = (sizes) => sizes.reduce((a, b) => a ^ b, 0) === 0;
        const claims = {
          'last counter': left.length === 0,
          'two equal rows': left.length === 2 && left[0] === left[1],
          multiple: left.every((size) => size % (most + 1) === 0),
          '1/2/3': `${left}` === '1,2,3' && most >= 3,
          'set aside': paired(left.map((size) => size % (most + 1))),
          'every bundle': paired(left),
        };
        expect(claims[Object.keys(claims).find((words) => reason.includes(words))], reason).toBe(
          true,
        );
      }
    }
  },
);
