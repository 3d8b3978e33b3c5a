import { gameAt } from '$tests/game';
import { expect, test } from 'vitest';
import { endingOf } from './ending';

const ending = (seats, moves) => endingOf(gameAt(`#rows=2&seats=${seats}&moves=${moves}`).view());
const settings = { opponent: 'perfect', first: 'you' };

test('beating Casual offers Perfect, with the first move', () => {
  expect(ending('casual,person', '1from1,1from1')).toEqual({
    note: '2 moves against Casual',
    next: { label: 'Try Perfect', settings },
  });
});

test('losing to Casual offers nothing new', () => {
  expect(ending('casual,person', '2from1')).toEqual({ note: '1 move against Casual' });
});

test('beating Perfect is praised', () => {
  expect(ending('person,perfect', '2from1')).toEqual({
    note: '1 move against Perfect. It never misses a win, and you never gave it one.',
    beatPerfect: true,
  });
});

test('losing to Perfect after moving first has no excuse', () => {
  expect(ending('person,perfect', '1from1,1from1')).toEqual({ note: '2 moves against Perfect' });
});

test('losing to Perfect after moving second offers the first move', () => {
  expect(ending('perfect,person', '2from1')).toEqual({
    note: '1 move against Perfect. It moved first, so this game could not be won.',
    next: { label: 'Move first', settings },
  });
});
