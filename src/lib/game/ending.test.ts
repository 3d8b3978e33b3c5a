import { gameAt } from '$tests/game';
import { expect, test } from 'vitest';
import { endingAnnouncement, endingOf } from './ending';

const over = (rows, seats, moves) => gameAt(`#rows=${rows}&seats=${seats}&moves=${moves}`).view();

test('beating Casual offers Perfect, with the first move', () => {
  expect(endingOf(over(2, 'casual,person', '1from1,1from1'))).toMatchObject({
    kind: 'win',
    next: { label: 'Try Perfect', settings: { opponent: 'perfect', first: 'you' } },
  });
});

test('beating Perfect has words of its own, for a screen reader too', () => {
  expect(endingOf(over(2, 'person,perfect', '2from1')).kind).toBe('best-win');
  expect(
    ['perfect', 'casual'].map((name) => endingAnnouncement(over(2, `person,${name}`, '2from1'))),
  ).toEqual([
    expect.stringMatching(/You win, in 1 move\. You beat Perfect! It never misses a win/),
    expect.stringMatching(/You win, in 1 move\. Well played\. Casual makes/),
  ]);
});

test.each([
  [2, 'person,perfect', '1from1,1from1'],
  [3, 'casual,person', '1from1,1from1,1from1'],
])('a loss with a win in hand says so: %s, %s', (...game) => {
  expect(endingOf(over(...game))).toEqual({
    kind: 'loss',
    note: 'This game could have been won. The review shows where.',
  });
});

test.each(['perfect', 'casual'])(
  'a loss to %s that had no win offers the first move',
  (opponent) => {
    expect(endingOf(over('1,2', `${opponent},person`, '1from2,1from1,1from2'))).toMatchObject({
      note: expect.stringMatching(/moved first and made no mistake, so this game could not be won/),
      next: { label: 'Move first', settings: { opponent, first: 'you' } },
    });
  },
);
