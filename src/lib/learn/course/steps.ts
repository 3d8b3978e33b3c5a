import { positionOf } from '$lib/nim/rules';
import { PRACTICE } from '../tasks/view';
import type { Step } from './step';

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
        say: 'You and the computer take turns, and the last counter wins. Tap the left one to lift all four, then Take.',
        done: 'A turn takes any number from one row. With only one row left, take it all.',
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
        start: positionOf([2, 2]),
        first: 'computer',
        say: 'The rows are equal. Whatever it takes, take the same from the other row.',
        advice: 'Whatever it takes, take the same from the other row.',
        done: 'If you can always copy, the last counter is yours.',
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
        say: 'Make the rows equal, then copy. A tap lifts a counter and all to its right.',
        advice: 'Leave the two rows equal.',
        done: 'Whoever must move from two equal rows loses.',
      },
    ],
  },
  {
    name: 'one-two-three',
    chapter: 'Pairs',
    title: 'The 1/2/3 trap',
    tasks: [
      {
        kind: 'win',
        start: positionOf([1, 2, 3]),
        first: 'computer',
        say: 'Whoever must move from 1/2/3 loses too.',
        advice: 'Leave two equal rows and nothing else, or take the last counter.',
        done: '1/2/3 hides equal pairs.',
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
        say: 'To see hidden pairs, split each row into bundles of 4, 2 and 1.',
        done: 'Bundles are only a way to look. You may still take any number.',
      },
      {
        kind: 'split',
        start: positionOf([5]),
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
        bundles: true,
        say: 'Two bundles of the same size are partners. When every bundle has a partner, the table is paired.',
        done: 'The 4s are partners and so are the 1s. The 2 is alone.',
      },
      {
        kind: 'spot',
        start: positionOf([1, 2, 3]),
        bundles: true,
        say: 'This is the 1/2/3 trap.',
        done: 'Whoever must move from a paired table loses. So leave it paired on every turn.',
      },
      {
        kind: 'spot',
        start: positionOf([3, 6, 7]),
        bundles: true,
        say: 'A bundle can have only one partner.',
        done: 'Of the three 2s, two are partners and one is left over.',
      },
    ],
  },
  {
    name: 'method',
    chapter: 'Bundles',
    title: 'The three questions',
    tasks: [{ kind: 'example', start: positionOf([2, 3, 4]), say: 'To pair a table, ask:' }],
  },
  {
    name: 'pair-up',
    chapter: 'Bundles',
    title: 'Pair every bundle',
    tasks: [
      {
        kind: 'questions',
        start: positionOf([1, 6, 2]),
        bundles: true,
        rowGiven: true,
      },
      { kind: 'questions', start: positionOf([5, 2, 5]), bundles: true },
      {
        kind: 'questions',
        start: positionOf([7, 4, 6]),
        say: 'Now split each row in your head.',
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
        say: 'Tap counters to try one.',
        done: 'A move changes one row, and a different number has different bundles. So some bundle loses its partner.',
      },
      {
        kind: 'questions',
        start: positionOf([1, 2, 4]),
        bundles: true,
        rowGiven: true,
        hardest: true,
        done: 'The 4 makes both partners (ringed), with one to spare. So a table that is not paired can always be paired.',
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
        start: positionOf([1, 4, 5]),
        first: 'ask',
        bundles: 'judged',
        say: 'If the table is paired, go second. If not, go first.',
        advice: 'Make every size show ✓. Change a row that has the biggest bundle with no partner.',
        done: 'If you always leave pairs, the other side never can. The empty table is paired, so you take the last counter.',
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
        bundles: 'judged',
        say: 'Leave the table paired on every turn. The computer is Perfect: it never misses a win.',
        advice: 'Leave the table paired.',
        done: '3/5/7 is not paired, so the first player can always win.',
      },
      {
        kind: 'win',
        start: positionOf([3, 5, 7]),
        say: 'Win it again, with no bundles drawn.',
        advice: 'Leave the table paired.',
        done: 'That wins in the game too: choose Perfect there, and move first. Its hint says “balanced” for paired.',
        exits: [{ label: 'Play the game' }],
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
        say: 'Long rows need bundles of 8.',
        done: 'The sizes double: 1, 2, 4, 8, 16.',
      },
      { kind: 'questions', start: positionOf([6, 11, 14]), bundles: true },
    ],
  },
  {
    name: 'four-rows',
    chapter: 'Any table',
    title: 'Four rows',
    tasks: [
      {
        kind: 'spot',
        start: positionOf([1, 3, 5, 7]),
        bundles: true,
        say: 'The rule is the same with more rows.',
        done: 'All four rows have a 1. Two are partners, and so are the other two.',
      },
      {
        kind: 'spot',
        start: positionOf([3, 5, 9, 11]),
        say: 'Split each row in your head.',
        done: 'The 4 is alone.',
      },
    ],
  },
  {
    name: 'whole-game',
    chapter: 'Any table',
    title: 'A long game',
    tasks: [
      {
        kind: 'win',
        start: positionOf([1, 6, 9, 11]),
        first: 'ask',
        bundles: 'offered',
        say: 'This is like the test, but you may show the bundles, and a slip costs nothing.',
        advice: 'Leave the table paired.',
        done: 'Next is the test: three tables, with no help.',
        exits: [{ label: 'Practice first', to: PRACTICE }],
      },
    ],
  },
];
