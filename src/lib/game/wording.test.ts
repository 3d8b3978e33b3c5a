import { gameAt } from '$tests/game';
import { expect, test } from 'vitest';
import { announcement, headline, note } from './wording';

const TAP = 'Tap a counter to pick it and all to its right.';

test.each([
  ['#rows=3,5', 'Your turn', `Take any number from one row. ${TAP}`],
  ['#rows=7&most=2', 'Your turn', `Take up to 2 from one row. ${TAP}`],
  ['#rows=3,5&moves=1from1', 'Computer’s turn', 'Thinking…'],
  ['#rows=3,5&moves=1from1,3from2', 'Your turn', 'Computer took 3 from row 2.'],
  ['#rows=3,5&seats=casual,person&moves=2from2', 'Your turn', `Computer took 2 from row 2. ${TAP}`],
  ['#rows=3,5&seats=person,person&moves=2from1', 'Player 2’s turn', 'Player 1 took 2 from row 1.'],
  [
    '#rows=3&seats=person,person&moves=1from1,1from1',
    'Player 1’s turn',
    'Player 2 took 1 from row 1.',
  ],
])('%s says whose turn it is: %s', (link, ...words) => {
  const game = gameAt(link).view();
  expect([headline(game), note(game)]).toEqual(words);
});

test.each([
  ['#rows=2&moves=2from1', 'You win', '1 move against Perfect'],
  ['#rows=2&seats=person,casual&moves=1from1,1from1', 'Computer wins', '2 moves against Casual'],
  ['#rows=2&seats=beginner,person&moves=1from1,1from1', 'You win', '2 moves against Beginner'],
  ['#rows=2&seats=perfect,person&moves=2from1', 'Computer wins', '1 move against Perfect'],
  ['#rows=2&seats=person,person&moves=2from1', 'Player 1 wins', '1 move'],
  ['#rows=2&seats=person,person&moves=1from1,1from1', 'Player 2 wins', '2 moves'],
])('%s names whoever took the last counter: %s', (link, ...words) => {
  const game = gameAt(link).view();
  expect([headline(game), note(game)]).toEqual(words);
});

test('the tutor goes by the name of Perfect', () => {
  const game = gameAt('#rows=2&moves=2from1').view();
  expect(note({ ...game, seats: ['person', 'tutor'] })).toBe('1 move against Perfect');
});

test('a person’s selection says what the row will keep', () => {
  const { select, view } = gameAt('#rows=3,5');
  select({ row: 1, count: 2 });
  expect(note(view())).toBe('Row 2 will keep 3 counters.');
  select({ row: 0, count: 2 });
  expect(note(view())).toBe('Row 1 will keep 1 counter.');
});

test('the computer’s selection says what it is taking', () => {
  const { wait, view } = gameAt('#rows=2,5&seats=perfect,person');
  wait('think');
  expect(note(view())).toBe('Taking 3 from row 2.');
});

test.each([
  ['#rows=3,5,7', 'New game. The rows hold 3, 5 and 7. Your turn.'],
  ['#rows=3,5&moves=2from2', 'You took 2 from row 2. The rows hold 3 and 3. Computer’s turn.'],
  [
    '#rows=1,1&moves=1from1,1from2',
    'Computer took 1 from row 2. The rows hold 0 and 0. Computer wins, in 2 moves.',
  ],
])('at %s a screen reader hears the move, the rows and what is next', (link, words) => {
  expect(announcement(gameAt(link).view())).toBe(words);
});

test('an announcement that ends in a question gets no full stop', () => {
  expect(announcement(gameAt('#rows=4').view(), 'Table 1.', 'Who should start?')).toBe(
    'Table 1. The rows hold 4. Who should start?',
  );
});
