import { positionOf } from '$lib/nim/rules';
import type { Step } from './plan';

/** The course. */
export const STEPS: Step[] = [
  {
    name: 'take-all',
    title: 'Take the last one',
    tasks: [
      {
        kind: 'win',
        start: positionOf([4]),
        first: 'you',
        say: 'Whoever takes the last counter wins. Tap the left one to pick the whole row, then press Take.',
        done: 'You took the whole row, and so the last counter.',
      },
    ],
  },
  {
    name: 'copy',
    title: 'Copy the computer',
    tasks: [
      {
        kind: 'win',
        start: positionOf([3, 3]),
        first: 'computer',
        say: 'These two rows are equal. Whatever the computer takes, take the same from the other row.',
        done: 'You copied every move, so the last counter was yours.',
      },
    ],
  },
  {
    name: 'make-equal',
    title: 'Make them equal',
    tasks: [
      {
        kind: 'win',
        start: positionOf([2, 5]),
        first: 'you',
        say: 'Take from the long row until the rows are equal. Then copy.',
        done: 'You made the rows equal and copied. With two rows, that is the whole trick.',
      },
    ],
  },
  {
    name: 'hidden-pair',
    title: 'Find the pair',
    tasks: [
      {
        kind: 'win',
        start: positionOf([2, 4, 2]),
        first: 'you',
        say: 'Two of these rows are already equal. Take all of the other row, then copy.',
        done: 'You removed the extra row, and copied to the end.',
      },
    ],
  },
  {
    name: 'one-two-three',
    title: 'The 1-2-3 trap',
    tasks: [
      {
        kind: 'win',
        start: positionOf([1, 2, 3]),
        first: 'computer',
        say: 'Whoever must move from 1-2-3 loses. After the computer moves, leave two equal rows and nothing else.',
        done: 'You turned 1-2-3 into two equal rows. That works after any move.',
      },
    ],
  },
  {
    name: 'set-the-trap',
    title: 'Set the trap',
    tasks: [
      {
        kind: 'win',
        start: positionOf([1, 6, 3]),
        first: 'you',
        say: 'Leave 1, 2 and 3 counters in the rows. On your next turn make two equal rows, and copy.',
        done: 'You left 1-2-3, then two equal rows, and won.',
      },
    ],
  },
  {
    name: 'bundles',
    title: 'Bundles',
    tasks: [
      {
        kind: 'win',
        start: positionOf([2, 2, 1]),
        first: 'you',
        bundles: true,
        say: 'Rows now split into bundles. Take the bundle that has no partner, then copy the computer.',
        done: 'You left every bundle in a pair. It is the copying trick again.',
      },
      {
        kind: 'win',
        start: positionOf([1, 5, 6]),
        first: 'you',
        bundles: true,
        say: 'A row splits biggest first: 6 is 4 + 2. A column is “odd” if a bundle has no partner, so make all even.',
        done: 'You kept every column even, so the last counter was yours.',
      },
    ],
  },
  {
    name: 'pair-up',
    title: 'Pair every bundle',
    tasks: [
      {
        kind: 'win',
        start: positionOf([1, 4, 6]),
        first: 'you',
        bundles: true,
        say: 'You may break a bundle. Tap different counters until every column says even, then press Take.',
        done: 'You broke a big bundle to pair a small one. That method always works.',
      },
    ],
  },
  {
    name: 'who-starts',
    title: 'First or second?',
    tasks: [
      {
        kind: 'win',
        start: positionOf([2, 4, 6]),
        first: 'ask',
        bundles: true,
        say: 'If any column is odd, go first; if all are even, go second. Then leave them even, every turn.',
        done: 'All were even, so you went second and kept them even.',
      },
    ],
  },
  {
    name: 'beat-perfect',
    title: 'Beat Perfect',
    tasks: [
      {
        kind: 'win',
        start: positionOf([3, 5, 7]),
        first: 'you',
        bundles: true,
        say: 'This is the real game, and Perfect never slips. Make every column even: three 1s leave one spare.',
        done: 'You beat Perfect. Now do it with the bundles hidden.',
      },
      {
        kind: 'win',
        start: positionOf([3, 5, 7]),
        first: 'you',
        say: 'Now split each row in your head, biggest first: 7 is 4 + 2 + 1. Leave every bundle in a pair.',
        done: 'You beat Perfect on the real table, with no bundles to help.',
      },
    ],
  },
];

/** With two equal rows, these are all the positions worth leaving in 3/5/7. */
export const SHAPES = [
  [1, 2, 3],
  [1, 4, 5],
  [2, 4, 6],
  [2, 5, 7],
  [3, 4, 7],
  [3, 5, 6],
];
