import { lines } from '$tests/lines';
import { after, movesFrom } from '$tests/oracle';
import { positionOf, rowSizes } from '$lib/nim/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as links from './study';

// The released cases below keep their first, flat form.
function readLink(link) {
  const { place, problems } = links.readLink(link);
  const state = { ...place.timeline, balance: place.showBundles };
  return { state, review: place.review ?? false, problems };
}
const writeLink = ({ balance, ...timeline }) => links.writeLink({ timeline, showBundles: balance });

const usual = {
  start: positionOf([3, 5, 7]),
  seats: ['person', 'perfect'],
  moves: [],
  at: 0,
  balance: false,
};
const first = { row: 2, count: 2 };

// Released links. Add to this list; never change a line of it.
test.each([
  ['', usual, false],
  ['#rows=3,5,7', usual, false],
  ['#rows=3,5,7...', usual, false],
  ['#rows=1%2C2%2C0&balance', { ...usual, start: positionOf([1, 2, 0]), balance: true }, false],
  [
    '#rows=3,5,7&seats=casual,person&moves=2from3,1from1&at=1',
    { ...usual, seats: ['casual', 'person'], moves: [first, { row: 0, count: 1 }], at: 1 },
    false,
  ],
  [
    '#rows=3,5,7&seats=person,beginner&moves=2from3&review',
    { ...usual, seats: ['person', 'beginner'], moves: [first], at: 1 },
    'first',
  ],
  ['#rows=7&most=2&balance=false', { ...usual, start: positionOf([7], 2) }, false],
  ['#rows=3,5,7&moves=2from3&review=last', { ...usual, moves: [first], at: 1 }, 'last'],
])('opens %j', (link, state, review) =>
  expect(readLink(link)).toEqual({ state, review, problems: [] }),
);

test.each([
  ['#rows=3,5,99&moves=2from3', 'too large', usual],
  ['#rows=3,5,7&moves=8from3', 'row 3 holds only 7', usual],
  ['#rows=3,5,7&moves=1from4', 'there is no row 4', usual],
  ['#rows=7&most=2&moves=3from1', 'at most 2', { start: positionOf([7], 2), moves: [] }],
  ['#rows=3,5,7&most=0', 'too small', usual],
  ['#rows=0,0', 'Every row is zero', usual],
  ['#seats=person,perfect', 'names no rows', usual],
  ['#rows=3,5,7&seats=perfect,casual', 'seats', usual],
  ['#rows=3,5,7&seats=person,constructor', 'seats', usual],
  ['#rows=3,5,7&seats=person,tutor', 'seats', usual],
  ['#rows=3,5,7&mvoes=2from3', '“mvoes”', usual],
  ['#rows=3,5,7&rows=1', 'repeated', usual],
  [
    '#rows=3,5,7&moves=2from3,9from1,1from1',
    'Move 2, “9from1”, is not legal',
    { ...usual, moves: [first], at: 1 },
  ],
  [
    '#rows=3,5,7&moves=2from3,1fr',
    'Move 2, “1fr”, cannot be read',
    { ...usual, moves: [first], at: 1 },
  ],
  ['#rows=3,5,7&moves=2from3&at=7', '“7”', { ...usual, moves: [first], at: 1 }],
])('damaged, %j says so and opens the rest', (link, problem, state) => {
  expect(readLink(link)).toMatchObject({ state, problems: [expect.stringContaining(problem)] });
});

const POSTED = '#rows=2,4,7&seats=person,person&moves=1from1,2from2';

test.each([
  POSTED.replaceAll('&', '&amp;'),
  `${POSTED}.`,
  `${POSTED})`,
  `${POSTED}%22).`,
  `#${encodeURIComponent(POSTED.slice(1))}`,
  POSTED.replace('rows', 'Rows'),
  POSTED.replace('#', '?'),
])('%s survives the post', (link) => {
  expect(readLink(link)).toEqual(readLink(POSTED));
  expect(readLink(link)).toMatchObject({ state: { at: 2 }, problems: [] });
});

test('every state survives the round trip', () => {
  const property = fc.property(lines(8, 31), fc.boolean(), (line, balance) => {
    const state = { ...line, balance };
    expect(readLink(writeLink(state))).toEqual({ state, review: false, problems: [] });
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test('a link cut or spliced anywhere still opens a legal game', () => {
  const property = fc.property(
    lines(8, 31),
    fc.nat(90),
    fc.nat(5),
    fc.string(),
    (line, from, cut, junk) => {
      const link = writeLink(line);
      const { state } = readLink(link.slice(0, from) + junk + link.slice(from + cut));
      expect(state.seats).toContain('person');
      expect(state.at).toBeLessThanOrEqual(state.moves.length);
      state.moves.reduce(
        (rows, move) => (expect(movesFrom(rows)).toContainEqual(move), after(rows, move)),
        rowSizes(state.start),
      );
    },
  );
  fc.assert(property, { seed: 8, numRuns: 300 });
});
