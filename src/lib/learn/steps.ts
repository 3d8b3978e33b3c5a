import { positionOf } from '$lib/nim/rules';
import type { Step } from './plan';

const COPY = 'Leave two equal rows and nothing else. When only one row is left, take it all.';
const ASK =
  'Find the biggest bundle with no partner. Its row must keep what the other rows need as partners.';

/** The course, before its test. Unit tests check that each task can be done, and that its words are short. */
export const STEPS: Step[] = [
  {
    name: 'take-all',
    chapter: 'Pairs',
    title: 'Take the last one',
    tasks: [
      {
        kind: 'win',
        start: positionOf([4]),
        say: 'Two players take turns, and whoever takes the last counter wins. Tap the left one, then press Take.',
        advice: 'Whoever takes the last counter wins.',
        done: 'With only one row left, take all of it.',
      },
    ],
  },
  {
    name: 'copy',
    chapter: 'Pairs',
    title: 'Copy the computer',
    tasks: [
      {
        kind: 'win',
        start: positionOf([3, 3]),
        first: 'computer',
        say: 'These two rows are equal. Whatever the computer takes, take the same from the other row.',
        advice: 'Whatever the computer takes, take the same from the other row.',
        done: 'If you can always copy, the last counter is always yours.',
      },
    ],
  },
  {
    name: 'make-equal',
    chapter: 'Pairs',
    title: 'Make them equal',
    tasks: [
      {
        kind: 'win',
        start: positionOf([2, 5]),
        say: 'In one move, make the long row equal to the short one. Then copy.',
        advice: COPY,
        done: 'With two rows, make them equal and then copy.',
      },
    ],
  },
  {
    name: 'hidden-pair',
    chapter: 'Pairs',
    title: 'Find the pair',
    tasks: [
      {
        kind: 'win',
        start: positionOf([2, 4, 2]),
        say: 'Two of these rows are already equal. Take all of the other row, then copy.',
        advice: COPY,
        done: 'Two equal rows and nothing else: whoever must move from there loses.',
      },
    ],
  },
  {
    name: 'one-two-three',
    chapter: 'Pairs',
    title: 'The 1-2-3 trap',
    tasks: [
      {
        kind: 'win',
        start: positionOf([1, 2, 3]),
        first: 'computer',
        say: 'Whoever must move from 1-2-3 loses. After the computer moves, leave two equal rows and nothing else.',
        advice: COPY,
        done: 'After any move from 1-2-3, you can leave two equal rows and nothing else.',
      },
    ],
  },
  {
    name: 'set-the-trap',
    chapter: 'Pairs',
    title: 'Set the trap',
    tasks: [
      {
        kind: 'win',
        start: positionOf([1, 6, 3]),
        say: 'Leave 1, 2 and 3 counters in the rows. On your next turn, leave two equal rows and nothing else.',
        advice:
          'Leave 1-2-3, or two equal rows and nothing else. When only one row is left, take it all.',
        done: 'There are equal pairs hidden in 1-2-3 too, as the next steps show.',
      },
    ],
  },
  {
    name: 'bundles',
    chapter: 'Bundles',
    title: 'Split a row',
    tasks: [
      {
        kind: 'split',
        start: positionOf([6]),
        say: 'Bundles are groups whose sizes double: 1, 2, 4 and so on. Split this row into bundles, biggest first.',
        done: 'Bundles are only a way to look at a row. You may still take any number.',
      },
      {
        kind: 'split',
        start: positionOf([7]),
        say: 'Split a row of 7, biggest first.',
        done: 'A row never has two bundles of the same size.',
      },
      {
        kind: 'split',
        start: positionOf([5]),
        say: 'Split a row of 5, biggest first.',
        done: 'With the biggest first, each number splits in only one way.',
      },
    ],
  },
  {
    name: 'partners',
    chapter: 'Bundles',
    title: 'Paired or not?',
    tasks: [
      {
        kind: 'spot',
        start: positionOf([1, 5, 6]),
        say: 'Two bundles of the same size are partners. When every bundle has a partner, the table is paired.',
        done: 'The 4s are partners and so are the 1s, but the 2 is alone.',
      },
      {
        kind: 'spot',
        start: positionOf([1, 2, 3]),
        say: 'Here is the 1-2-3 trap, in bundles. Does every bundle have a partner?',
        done: 'Like two equal rows, it is paired. Whoever must move from a paired table loses.',
      },
      {
        kind: 'spot',
        start: positionOf([3, 6, 7]),
        say: 'Partners come in twos, so four make two pairs. Does every bundle have a partner?',
        done: 'Of the three 2s, two are partners and one is left over.',
      },
    ],
  },
  {
    name: 'method',
    chapter: 'Bundles',
    title: 'The three questions',
    tasks: [
      {
        kind: 'questions',
        start: positionOf([1, 3, 4]),
        answered: 3,
        bundles: true,
        say: 'To win, leave the table paired on every turn. Three questions find the move that does it.',
        done: 'The 4 had no partner, so the move broke it. The 2 that stayed is a partner for the other 2.',
      },
    ],
  },
  {
    name: 'pair-up',
    chapter: 'Bundles',
    title: 'Pair every bundle',
    tasks: [
      { kind: 'questions', start: positionOf([1, 6, 2]), answered: 2, bundles: true },
      {
        kind: 'questions',
        start: positionOf([5, 2, 5]),
        answered: 1,
        bundles: true,
        done: 'When the other rows are paired already, keep nothing.',
      },
      {
        kind: 'questions',
        start: positionOf([7, 4, 6]),
        bundles: true,
        done: 'When several rows hold the bundle, any of them works.',
      },
      {
        kind: 'questions',
        start: positionOf([3, 5, 4]),
        say: 'In a real game, nobody draws the bundles. Split each row in your head, biggest first.',
      },
    ],
  },
  {
    name: 'why-it-works',
    chapter: 'Bundles',
    title: 'Why it works',
    tasks: [
      {
        kind: 'break',
        start: positionOf([3, 5, 6]),
        say: 'Be the loser for a moment: it is your turn on a paired table. Find a move that leaves it paired.',
        advice:
          'So when you leave a paired table, the other player must give you back one that is not paired.',
        done: 'A move changes only one row. A number splits in only one way, so that row’s bundles change, and a pair breaks.',
      },
      {
        kind: 'questions',
        start: positionOf([1, 2, 4]),
        answered: 2,
        bundles: true,
        say: 'Can you always pair it again? Here row 3 has just one 4, and must make both a 2 and a 1 from it.',
        done: '4 is more than 2 + 1. So start from the biggest: it is always enough to make every smaller size.',
      },
      {
        kind: 'win',
        start: positionOf([2, 5, 7]),
        first: 'computer',
        bundles: true,
        say: 'The computer must break a pair, and you can always pair the table again. See where that ends.',
        advice: ASK,
        done: 'The empty table is paired too, so whoever always leaves pairs takes the last counter.',
      },
    ],
  },
  {
    name: 'who-starts',
    chapter: 'Any table',
    title: 'First or second?',
    tasks: [
      {
        kind: 'win',
        start: positionOf([2, 4, 6]),
        first: 'ask',
        bundles: true,
        say: 'If the table is paired, go second. If it is not, go first and pair it.',
        advice: ASK,
        done: 'On a paired table, let the other player start.',
      },
    ],
  },
  {
    name: 'beat-perfect',
    chapter: 'Any table',
    title: 'Beat Perfect',
    tasks: [
      {
        kind: 'win',
        start: positionOf([3, 5, 7]),
        bundles: true,
        say: 'This is the real game, and the computer never misses a win. Ask yourself the three questions.',
        advice: ASK,
        done: 'The real game does not start paired, so the first player can always win.',
      },
      {
        kind: 'win',
        start: positionOf([3, 5, 7]),
        say: 'Now win it again, and split each row in your head.',
        advice: ASK,
        done: 'This also beats Perfect, the game’s strongest opponent.',
      },
    ],
  },
  {
    name: 'eights',
    chapter: 'Any table',
    title: 'Eights',
    tasks: [
      {
        kind: 'split',
        start: positionOf([13]),
        say: 'Long rows need bundles of 8. Split a row of 13, biggest first.',
        done: 'Each size is double the last: 1, 2, 4, 8, then 16.',
      },
      {
        kind: 'questions',
        start: positionOf([6, 11, 14]),
        bundles: true,
        done: 'The three questions work on rows of any length.',
      },
    ],
  },
  {
    name: 'four-rows',
    chapter: 'Any table',
    title: 'Four rows',
    tasks: [
      {
        kind: 'win',
        start: positionOf([1, 7, 9, 10]),
        first: 'ask',
        say: 'More rows change nothing. Split each row in your head, choose first or second, and win.',
        advice: ASK,
        done: 'The test is next: three new tables, with no help.',
      },
    ],
  },
];
