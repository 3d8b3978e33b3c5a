import { alerts, field, fill, openPage } from '$tests/page';
import { RELEASED_RECORDS } from '$tests/released-records';
import { screen, within } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

const KEY = 'nim-learn /';
const SET = '#help=off&rows=3,4,5&rows=1,2,3';
const asks = () => screen.queryByRole('button', { name: 'Go on' }) !== null;

async function handIn(page) {
  await page.follow(`${SET}&position=end`);
  await page.press('Copy results');
  return page.copied;
}

/** Wins position 1, and signs. */
async function firstPupil() {
  const page = await openPage(`learn.html${SET}`);
  await page.press('Go first');
  await page.playToEnd();
  await page.follow(`${SET}&position=end`);
  await fill('Name', 'Zoë');
  return page;
}

test('a second pupil sees nothing of the first, and hands in only their own work', async () => {
  const page = await firstPupil();
  await page.follow(SET);
  expect([asks(), screen.queryAllByTitle('Done')]).toEqual([true, []]);
  expect(document.body).not.toHaveTextContent(/Zoë|First try/);
  await page.press('Start afresh');
  await page.press('Go second');
  expect(await handIn(page)).toMatch(/off\.\nPosition 1 \(3\/4\/5\): Not finished, after a slip/);
});

test('Go on keeps the attempt, and then a reload and Back ask nothing', async () => {
  const page = await firstPupil();
  await page.follow(SET);
  await page.reload();
  await page.press('Go on');
  await page.reload();
  expect([asks(), page.rows()]).toEqual([false, [1, 2, 3]]);
  for (const place of ['End of the set', 'Position 1 of 2']) {
    await page.back();
    expect(page.text(place)).toBeVisible();
  }
  expect(await handIn(page)).toMatch(/Name: Zoë\n.*First try/);
});

test('leaving the question is no way round it', async () => {
  const page = await firstPupil();
  await page.follow(SET);
  await page.follow('#step=copy');
  await page.follow(screen.getByRole('link', { name: 'Back to your set' }).hash);
  expect(asks()).toBe(true);
});

test('Start afresh on Results says what will go, and asks first', async () => {
  const page = await firstPupil();
  await page.press('Start afresh');
  expect(screen.getByRole('dialog')).toHaveTextContent('erases these results and the name');
  await page.press('Cancel');
  expect(field('Name')).toHaveValue('Zoë');
  await page.press('Start afresh');
  await page.click(
    within(screen.getByRole('dialog')).getByRole('button', { name: 'Start afresh' }),
  );
  expect(page.text('Position 1 of 2')).toBeVisible();
  expect(await handIn(page)).toMatch(/off\.\nPosition 1 \(3\/4\/5\): Not yet tried/);
});

test('a name belongs to one set', async () => {
  const page = await firstPupil();
  await page.follow('#rows=7&position=end');
  expect(field('Name')).toHaveValue('');
});

test.each([
  ['Zoë\tAli\u2028B\u0007\u202e', 'Zoë Ali B ', []],
  ['😀'.repeat(61), '😀'.repeat(60), ['A name can have 60 characters, so the rest was left out.']],
])('the name %j is kept as one short line', async (typed, name, messages) => {
  const page = await openPage(`learn.html${SET}&position=end`);
  await fill('Name', typed);
  await page.wait();
  expect([field('Name').value, alerts()]).toEqual([name, messages]);
});

test('a set that was stored with too few efforts records a win', async () => {
  const sets = { '#rows=3,4,5&rows=1,2,3': { help: 'off', efforts: [] } };
  sessionStorage.setItem(KEY, JSON.stringify({ version: 1, sets }));
  const page = await firstPupil();
  await page.reload();
  expect(await handIn(page)).toContain('First try');
});

test('with storage full, Back keeps the results, and no link closes the tab', async () => {
  await openPage('learn.html#step=copy');
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const page = await firstPupil();
  dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  expect(await handIn(page)).toMatch(/Name: Zoë\n.*First try/);
  expect(dispatchEvent(new Event('nim-way-back', { cancelable: true }))).toBe(false);
});

test('Start afresh erases the name in a released record too', async () => {
  sessionStorage.setItem(KEY, RELEASED_RECORDS.inHand.session);
  const page = await openPage(`learn.html${SET}&rows=2,2`);
  await page.press('Start afresh');
  expect(sessionStorage.getItem(KEY)).not.toContain('Zoë');
});
