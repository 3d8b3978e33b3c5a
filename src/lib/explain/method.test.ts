import { moveByMethod, placesToPlay } from '$lib/nim/method';
import { positionOf } from '$lib/nim/rules';
import { after, movesFrom, moverWins, positionsWithin } from '$tests/oracle';
import { expect, test } from 'vitest';
import { answerPages, walkthrough } from './method';
import { explainWins } from './reasons';

test.each([Infinity, 1, 2, 3, 4, 5, 6, 7, 10, 14])(
  'within 7/11/15, taking at most %d, the three questions end in a move that search calls winning',
  (most) => {
    for (const rows of positionsWithin([7, 11, 15]).slice(1)) {
      const position = positionOf(rows, most);
      const moves = placesToPlay(position).map(({ row }) => moveByMethod(position, row));
      const { move, conclusion = '' } = walkthrough(position);
      expect([moves.length > 0, Boolean(move)]).toEqual(Array(2).fill(moverWins(rows, most)));
      if (!move) continue;
      const legal = movesFrom(rows, most).map(({ row, count }) => `${row} ${count}`);
      const wins = (one) =>
        legal.includes(`${one.row} ${one.count}`) && !moverWins(after(rows, one), most);
      expect([move, ...moves].every(wins), `${rows}`).toBe(true);
      expect(conclusion.toLowerCase()).toContain(`take ${move.count}`);
    }
  },
);

const answers = (pages) => pages.map(({ answer }) => answer);

test('at 6/11/14: the 2, row 1, and keep 5', () => {
  const { pages, conclusion } = walkthrough(positionOf([6, 11, 14]));
  expect([...answers(pages), conclusion]).toEqual([
    'It is a 2. The 8s and 4s are paired. Three rows have a 2, so one 2 is left with no partner.',
    'Rows 1, 2 and 3 each hold a 2, and any of them works. Choose row 1.',
    'In the other rows, a 4 and a 1 have no partner. So row 1 keeps 4 + 1 = 5. A move may break a bundle.',
    'Row 1 has 6 and must keep 5, so take 1. That pairs the table.',
  ]);
  expect(pages[2]).toMatchObject({
    coveredRow: 0,
    ringed: [
      { row: 2, size: 4 },
      { row: 1, size: 1 },
    ],
  });
});

test('a row may keep nothing', () => {
  expect(answers(answerPages(positionOf([8, 1, 4, 5])))).toEqual([
    'It is an 8. Only one row has an 8, so it has no partner.',
    'Row 1 holds an 8, so the move is in row 1.',
    'In the other rows, every bundle has a partner. So row 1 keeps no bundle.',
  ]);
});

test('with a limit, the groups are set aside first and then kept', () => {
  const { pages, conclusion } = walkthrough(positionOf([7, 5], 3));
  expect(pages).toEqual([]);
  expect(conclusion).toContain('two equal rows');
  const limited = walkthrough(positionOf([11, 1], 3));
  expect(limited.pages[0].question).toContain('every group of 4');
  expect(limited.pages[3].answer).toContain('So row 1 keeps 1, and its groups.');
  expect(limited.conclusion).toContain('has 11 and must keep 9, so take 2');
});

test('each page has its title and question, and rings what its answer names', () => {
  expect(answerPages(positionOf([7, 4, 6]), 1)).toMatchObject([
    {
      title: 'Question 1 of 3',
      question: 'What is the biggest bundle with no partner?',
      ringed: [{ row: 1, size: 4 }],
    },
    {
      title: 'Question 2 of 3',
      question: 'Which row holds one of that size? Play there.',
      ringed: [0, 1, 2].map((row) => ({ row, size: 4 })),
    },
    {
      title: 'Question 3 of 3',
      question: expect.stringMatching(/^Cover that row\./),
      ringed: [{ row: 0, size: 1 }],
      coveredRow: 1,
    },
  ]);
});

test('a size that no row holds is not called paired', () => {
  expect(answerPages(positionOf([8, 9]))[0].answer).toBe(
    'It is a 1. The 8s are paired. Only one row has a 1, so it has no partner.',
  );
});

test.each([
  [[3, 5, 7], Infinity, 'In the other rows, a 2 has no partner. So row 1 keeps 2.'],
  [
    [6, 4],
    3,
    'In the other rows, every bundle has a partner. So row 1 keeps no bundle, only its groups.',
  ],
])(
  'at %j, taking at most %d, a move that breaks no bundle does not say so',
  (rows, most, words) => {
    expect(answerPages(positionOf(rows, most))[2].answer).toBe(words);
  },
);

test('a paired table has no walkthrough, and a simple win needs no pages', () => {
  expect(walkthrough(positionOf([1, 2, 3]))).toEqual({ pages: [] });
  expect(walkthrough(positionOf([4]))).toEqual({
    pages: [],
    move: { row: 0, count: 4 },
    conclusion: 'Take 4 from row 1. That takes the last counter.',
  });
});

test('the page about groups rings nothing', () => {
  expect(walkthrough(positionOf([11, 1], 3)).pages[0]).toMatchObject({
    title: 'First, the groups',
    answer: 'Whatever the computer takes from a group, you can take the rest of it.',
    ringed: [],
  });
});

test.each([Infinity, 2, 3])(
  'taking at most %d, Show me how and the answer key name one move',
  (most) => {
    for (const rows of positionsWithin([4, 6, 7])) {
      const position = positionOf(rows, most);
      expect(walkthrough(position).move).toEqual(explainWins(position)[0]?.move);
    }
  },
);
