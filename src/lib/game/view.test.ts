import { positionOf } from '$lib/nim/rules';
import { gameAt } from '$tests/game';
import { expect, test } from 'vitest';

test('a person may select at once, and take only after selecting', () => {
  const { view, select } = gameAt('#rows=0,3');
  expect(view()).toMatchObject({
    phase: 'selecting',
    personToMove: true,
    canSelect: true,
    canTake: false,
    waiting: false,
    over: false,
    won: false,
    winner: undefined,
  });
  select({ row: 1, count: 2 });
  expect(view()).toMatchObject({ canTake: true, selection: { row: 1, count: 2 } });
});

test('a chart in between can hold back selecting or taking', () => {
  const { view, select } = gameAt('#rows=3,5');
  select({ row: 0, count: 1 });
  expect(view(({ type }) => type === 'TAKE')).toMatchObject({ canSelect: false, canTake: true });
  expect(view(({ move }) => move?.row === 1)).toMatchObject({ canSelect: true, canTake: false });
});

test('the computer’s turn allows nothing, and shows when it is on hold', () => {
  const { view, actor } = gameAt('#rows=3,5&moves=1from1');
  expect(view()).toMatchObject({
    phase: 'computerThinking',
    position: positionOf([2, 5]),
    personToMove: false,
    canSelect: false,
    waiting: false,
  });
  actor.send({ type: 'HOLD' });
  expect(view().waiting).toBe(true);
});

test.each([
  ['2from1', 0, true],
  ['1from1,1from1', 1, false],
])('after %s the game is over, and side %i has won', (moves, winner, won) => {
  const game = gameAt(`#rows=2&moves=${moves}`).view();
  expect(game).toMatchObject({ phase: 'gameOver', over: true, canSelect: false, winner, won });
});
