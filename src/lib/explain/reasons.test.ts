import { after, movesFrom, moverWins, positionsWithin, winsBySearch } from '$tests/oracle';
import { expect, test } from 'vitest';
import { positionOf } from '$lib/nim/rules';
import { explainWins } from './reasons';

const sorted = (rows) => rows.filter(Boolean).toSorted().join('');
const paired = (rows) => /^((\d)\2)*$/.test(sorted(rows));
const canAlways = (rows, reach) =>
  movesFrom(rows).every((move) =>
    movesFrom(after(rows, move)).some((reply) =>
      reach(after(after(rows, move), reply), move, reply),
    ),
  );

/** What each sentence claims about the rows that are left, simplest first. */
const CLAIMS = [
  [/takes the last counter/, (rows) => sorted(rows) === ''],
  [
    /two equal rows.*copy/,
    (rows) =>
      sorted(rows).length === 2 &&
      canAlways(rows, (left, move, reply) => paired(left) && move.count === reply.count),
  ],
  [/equal pairs.*copy/, (rows) => paired(rows)],
  [/1\/2\/3.*equal rows/, (rows) => sorted(rows) === '123' && canAlways(rows, paired)],
  [
    /a partner for every bundle/,
    (rows) => [4, 2, 1].every((bundle) => rows.filter((size) => size & bundle).length % 2 === 0),
  ],
];

test('every reason is true, and the suggested move has the simplest', () => {
  const used = new Set();
  for (const rows of [...positionsWithin([3, 5, 7]), ...positionsWithin([3, 3, 3, 4])]) {
    const wins = explainWins(positionOf(rows));
    expect(new Set(wins.map(({ move }) => move))).toEqual(new Set(winsBySearch(rows)));
    const ranks = wins.map(({ move, why }) => {
      const rank = CLAIMS.findIndex(([words]) => words.test(why));
      expect(moverWins(after(rows, move))).toBe(false);
      expect(CLAIMS.findIndex(([, holds]) => holds(after(rows, move)))).toBe(rank);
      used.add(rank);
      return rank;
    });
    expect(ranks).toEqual(ranks.toSorted());
  }
  expect(used.size).toBe(CLAIMS.length);
});

test('at 5/6 the advice is to make the rows equal', () => {
  const position = positionOf([5, 6]);
  expect(explainWins(position)[0].why).toContain('two equal rows');
});
