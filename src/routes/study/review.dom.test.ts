import { alerts, listed, openPage } from '$tests/page';
import { expect, test } from 'vitest';

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('the hint argues both halves, and lists every win', async () => {
  const table = await openPage('study.html#rows=3,5,7&seats=person,person');
  await table.toggleHint();
  expect(table.text(/The biggest part of the xor is 1\./)).toBeVisible();
  expect(listed('Winning moves')).toEqual(matching(/1 from row 1/, /1 from row 2/, /1 from row 3/));

  await table.play([1, 1]);
  const answers = listed('Every move and its answer');
  expect(answers).toHaveLength(14);
  expect(answers.at(-1)).toBe('After 7 from row 3, the xor is 7. Answer: 3 from row 2.');
});

test('Review marks each move; back on its turn, the computer waits to be told', async () => {
  const table = await openPage('study.html#rows=3,5,7&moves=1from1,1from2,1from2,5from3');
  await table.press('Judge the moves');
  expect(listed('All moves')).toEqual(
    matching(
      /1\. You took 1 from row 1 Kept the win/,
      /2\. Computer took 1 from row 2 No win available/,
      /Threw away a win: 1 from row 3 keeps it/,
      /Threw away a win: 6 from row 3 keeps it/,
    ),
  );
  await table.press(/^4\./);
  await table.reload();
  await table.wait(5000);
  expect(table.rows()).toEqual([2, 3, 7]);
  await table.press('Let the computer move');
  expect(table.take).toHaveFocus();
  await table.wait();
  expect(table.rows()).toEqual([2, 3, 1]);
  await table.press(/^2\./);
  await table.click(table.restart);
  await table.wait();
  expect(table.rows()).toEqual([3, 5, 7]);
  expect(table.text('New game. Undo brings back the last table.')).toBeVisible();
});

test('moves are judged only when asked, or at the end, where a loss offers the review', async () => {
  const table = await openPage('study.html#rows=2,3');
  await table.play([1, 1]);
  expect(listed('All moves')[0]).toBe('1. You took 1 from row 1');
  await table.press('Judge the moves');
  expect(listed('All moves')[0]).toContain('Threw away a win');
  await table.playToEnd();
  expect(listed('All moves').at(-1)).toContain('Kept the win');
  await table.press('Review this game');
  expect(table.rows()).toEqual([2, 3]);
});

test('where no win existed, the review offers the first move', async () => {
  const table = await openPage(
    'study.html#rows=1,2&seats=perfect,person&moves=1from2,1from1,1from2&review=last',
  );
  expect(alerts()).toEqual(matching(/No win existed/));
  await table.press('Move first');
  expect(table.address()).toBe('study.html#rows=1,2&seats=person,perfect');
});
