import {
  alerts,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
} from './support/fixtures';
import { goOffline, NETWORK_ERRORS } from './support/site';
import { listed, test } from './support/study';

test('Rows takes a pasted position; bad text names its fault and keeps the game', async ({
  page,
  study,
}) => {
  const table = await study();
  const rows = page.getByRole('textbox', { name: 'Rows' });
  await rows.fill('[１, 0; 2 ⊕ 3 xor 4 / 5–6 31]');
  await rows.press('Enter');
  await table.expectRows([1, 0, 2, 3, 4, 5, 6, 31]);
  await page.keyboard.press('8');
  await table.expectSelected(8, [31]);
  for (const [text, cause] of [
    ['3.5', 'not a whole number'],
    ['357', 'too large'],
    ['0 0', 'Every row is zero'],
    ['7 '.repeat(500_000), 'too long'],
  ]) {
    await rows.fill(text);
    await rows.press('Enter');
    await expect(alerts(page)).toContainText(cause);
  }
  await rows.fill('');
  await rows.pressSequentially('10');
  await table.expectSelected(8, [31]);
  await page.getByRole('button', { name: /^1 2 4/ }).click();
  await table.expectRows([1, 2, 4]);
  await expect(rows).toHaveValue('1 2 4');
  await expect(alerts(page)).toHaveCount(0);
  await page.getByRole('button', { name: /^Random/ }).click();
  await expect.poll(table.rows).toHaveLength(4);
});

test('two people are named, and one seat is always a person', async ({ page, study }) => {
  const table = await study('#rows=1,2');
  const seat = (number) => page.getByRole('combobox', { name: `Player ${number}` });
  await seat(2).selectOption('Person');
  await table.play([1, 1]);
  await expect(table.text('Player 2’s turn')).toBeVisible();
  await table.play([2, 2]);
  await expect(table.text('Player 2 wins')).toBeVisible();
  await seat(2).selectOption('Casual');
  await seat(1).selectOption('Beginner');
  await expect(seat(2)).toHaveValue('person');
  await table.wait();
  await table.expectRows([0, 2]);
});

test('Undo and Redo step over the computer, at any moment, with no deal', async ({
  page,
  study,
}) => {
  const table = await study('#rows=3,5,7&seats=person,beginner');
  await table.play([3, 7], [1, 2]);
  await table.expectRows([0, 4, 0]);
  for (const [act, rows] of [
    [() => page.keyboard.press('0'), [2, 5, 0]],
    [() => page.keyboard.press('ControlOrMeta+z'), [3, 5, 7]],
    [() => page.keyboard.press('0'), [3, 5, 7]],
    [() => table.button('Redo').click(), [2, 5, 0]],
    [() => page.keyboard.press('ControlOrMeta+y'), [0, 4, 0]],
    [() => page.keyboard.press('0'), [2, 5, 0]],
  ]) {
    await act();
    await table.expectRows(rows);
    await table.expectPhase('selecting');
  }
  for (const ms of [0, 300, 800]) {
    await table.move({ row: 1, count: 1 });
    await expect(table.button('Redo')).toBeDisabled();
    await table.wait(ms);
    await table.button('Undo').click();
    await table.wait(3000);
    await table.expectRows([2, 5, 0]);
  }
  await table.playToEnd();
  await page.getByRole('textbox', { name: 'Rows' }).press('ControlOrMeta+z');
  await table.expectPhase('gameOver');
  await table.button('Undo').click();
  await table.expectPhase('selecting');
});

test('Undo is announced as a jump, and spares what is being typed', async ({ page, study }) => {
  const table = await study('#rows=3,5,7&moves=1from1,1from2');
  await page.getByRole('textbox', { name: 'Rows' }).fill('9 9 9');
  await table.take.dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect(table.live).toHaveText('Now at the start. The rows hold 3, 5 and 7. Your turn.');
  await table.button('Redo').click();
  await expect(table.live).toContainText('Now at move 2. The rows hold 2, 4 and 7.');
  await expect(page.getByRole('textbox', { name: 'Rows' })).toHaveValue('9 9 9');
});

test('focus goes to Take when its holder is removed, and a notice ends with its game', async ({
  page,
  study,
}) => {
  const table = await study('#rows=3,5,7&balance&oops');
  await table.button('Dismiss').click();
  await expect(table.take).toBeFocused();
  await table.counter(1, 1).focus();
  await table.button('See the balance').dispatchEvent('click');
  await expect(table.take).toBeFocused();
  await study('#rows=4&oops');
  await expect(alerts(page)).toBeVisible();
  await table.restart.click();
  await expect(alerts(page)).toHaveCount(0);
});

test('the balance regroups the real pebbles and follows the selection', async ({ page, study }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const table = await study('#rows=13,5,7');
  const parity = page
    .getByRole('table', { name: /^Binary/ })
    .first()
    .locator('tfoot td');
  const left = async (row, place) => (await table.counter(row, place).boundingBox()).x;
  await table.button('See the balance').click();
  await expect(parity).toHaveText(['odd', 'odd', 'odd', 'odd']);
  // Each row's bundle of 4 begins at the same place, and so does its 1.
  expect([await left(1, 9), await left(1, 13)]).toEqual([await left(2, 1), await left(3, 7)]);
  await table.counter(1, 3).click();
  await expect(parity).toHaveText(['even', 'even', 'even', 'even']);
  expect(await left(1, 1)).toBe(await left(3, 5));
  await expectAccessible(page);
  await table.button('See the balance').click();
  expect(await left(1, 1)).toBe(await left(3, 1));
});

test('the hint argues both halves, and lists every win', async ({ page, study }) => {
  const table = await study('#rows=3,5,7&seats=person,person');
  await table.toggleHint();
  await expect(page.getByText('The biggest part of the xor is 1.')).toBeVisible();
  await expect(listed(page, 'Winning moves')).toHaveText([
    /1 from row 1/,
    /1 from row 2/,
    /1 from row 3/,
  ]);

  await table.play([1, 1]);
  await expect(listed(page, 'Every move and its answer')).toHaveCount(14);
  await expect(listed(page, 'Every move and its answer').last()).toHaveText(
    'After 7 from row 3, the xor is 7. Answer: 3 from row 2.',
  );
  await expectAccessible(page);
});

test('Review marks each move; back on its turn, the computer waits to be told', async ({
  page,
  study,
}) => {
  const table = await study('#rows=3,5,7&moves=1from1,1from2,1from2,5from3');
  await table.button('Judge the moves').click();
  await expect(listed(page, 'All moves')).toHaveText([
    /1\. You took 1 from row 1\s+Kept the win/,
    /2\. Computer took 1 from row 2\s+No win available/,
    /Threw away a win: 1 from row 3 keeps it/,
    /Threw away a win: 6 from row 3 keeps it/,
  ]);
  await page.getByRole('button', { name: /^4\./ }).click();
  await page.reload();
  await table.ready();
  await table.wait(5000);
  await table.expectRows([2, 3, 7]);
  await table.button('Let the computer move').click();
  await expect(table.take).toBeFocused();
  await table.wait();
  await table.expectRows([2, 3, 1]);
  await page.getByRole('button', { name: /^2\./ }).click();
  await table.restart.click();
  await table.wait();
  await table.expectRows([3, 5, 7]);
  await expect(table.text('New game. Undo brings back the last game.')).toBeVisible();
});

test.describe(() => {
  test.use({ ...PHONE, serviceWorkers: 'allow', expectedErrors: NETWORK_ERRORS });
  test('offline on a phone, long rows wrap and the balance regroups them', async ({
    page,
    host,
    study,
  }) => {
    await goOffline(page, host);
    const table = await study('#rows=31,30&balance');
    await expect(table.text('1s✗').first()).toBeInViewport();
    await table.button('See the balance').tap();
    expect((await table.counter(1, 31).boundingBox()).width).toBeGreaterThanOrEqual(44);
    await table.button('See the balance').tap();
    await table.counter(1, 31).tap();
    await expect(table.take).toBeInViewport();
    await expect(table.text('Row 1 will keep 30: balanced.')).toBeInViewport();
    await expect(page.getByRole('table', { name: 'Binary columns of 30 and 30' })).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
