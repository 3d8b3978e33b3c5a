import { lines } from '$tests/lines';
import { after, moverWins, winsBySearch } from '$tests/oracle';
import { rowSizes } from '$lib/nim/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink } from '$lib/links/study';
import { review, reviewPoint, reviewStory } from './review';

test('marks, and the first and last slips, agree with game-tree search', () => {
  const property = fc.property(lines(4, 7), (line) => {
    const marks = review(line).map(({ mark, move, better }, index) => {
      const rows = line.moves.slice(0, index).reduce(after, rowSizes(line.start));
      expect(mark).toBe(
        !moverWins(rows) ? 'no-win' : moverWins(after(rows, move)) ? 'thrown' : 'kept',
      );
      if (mark === 'thrown') expect(winsBySearch(rows)).toContainEqual(better);
      return mark;
    });
    const slips = [...marks.keys()].filter(
      (at) => marks[at] === 'thrown' && line.seats[at % 2] === 'person',
    );
    expect(reviewPoint(line, 'first')).toBe(slips[0] ?? marks.length);
    expect(reviewPoint(line, 'last')).toBe(slips.at(-1) ?? marks.length);
  });
  fc.assert(property, { seed: 10, numRuns: 300 });
});

test.each([
  [
    '#rows=1,2&seats=person,person&moves=1from1',
    'Player 1 took 1 from row 1. Take 1 from row 2 instead. That leaves two equal rows',
  ],
  ['#rows=7&most=2&moves=2from1', 'a multiple of 3'],
  ['#rows=1,2&seats=perfect,person&moves=1from2,1from1,1from2', 'No win existed', 'Move first'],
  ['#rows=1,1&moves=1from1,1from2', 'No win existed', 'Move second'],
  ['#rows=3,3&seats=person,beginner&moves=1from2,3from1', 'Beginner threw one away at move 2'],
  ['#rows=2&moves=2from1', 'you never threw away'],
  ['#rows=2&seats=person,person&moves=2from1', 'neither player'],
])('the review of %s says "%s"', (link, words, swap) => {
  const state = readLink(link).place.timeline;
  const story = reviewStory({ ...state, at: reviewPoint(state, 'last') });
  expect([story.text, story.swap]).toEqual([expect.stringContaining(words), swap]);
});
