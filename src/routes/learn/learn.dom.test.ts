import { moverWins } from '$tests/oracle';
import { alerts, fill, listed, openPage, words } from '$tests/page';
import { screen, within } from '@testing-library/svelte';
import { expect, test } from 'vitest';

const link = (name, scope = document.body) => within(scope).getByRole('link', { name });
const follow = (page, name, scope?) => page.follow(link(name, scope).hash);

/** Presses each button, and waits until the next press would count. */
async function press(page, ...names) {
  for (const name of names) {
    await page.press(name);
    await page.wait();
  }
}

test('the short way shows every shape, and keeps them in sight in its game', async () => {
  const page = await openPage('learn.html#step=shapes');
  expect(screen.getByRole('heading', { name: /^Move first, and take 1/ })).toHaveFocus();
  const shapes = ['1/2/3', '1/4/5', '2/4/6', '2/5/7', '3/4/7', '3/5/6'];
  expect(listed('Shapes to leave')).toEqual([expect.stringMatching(/two equal rows/), ...shapes]);
  expect(link(/^Learn why/)).toHaveAttribute('href', '#step=copy');
  await follow(page, /^Try it/);
  expect([page.rows(), listed('Shapes to leave').slice(1)]).toEqual([[3, 5, 7], shapes]);
  await page.playToEnd();
  expect(link('Play the game')).toHaveAttribute('href', './index.html');
});

test('Steps opens the named list, with what is done, and each place has its own title', async () => {
  const page = await openPage('learn.html#step=take-all');
  await page.playToEnd();
  await press(page, 'Next', 'Steps');
  const list = screen.getByRole('dialog', { name: 'Steps' });
  expect(within(list).getAllByTitle('Done').map(words)).toEqual(['Take the last one']);
  expect(link('Copy the computer', list)).toHaveAttribute('aria-current', 'step');
  const titles = [];
  for (const { hash } of within(list).getAllByRole('link')) {
    await page.follow(hash);
    titles.push(document.title);
  }
  expect(new Set(titles).size).toBe(titles.length);
  expect(titles).toContain('Split a row (1/2) · Learn · Nim');
});

test.each([
  ['#step=recap', 'How to win'],
  ['#rows=1,2&position=end', 'Results'],
])('%s takes focus, from a link or as the page opens', async (fragment, name) => {
  const page = await openPage(`learn.html${fragment}`);
  expect(screen.getByRole('heading', { name })).toHaveFocus();
  await page.follow('#step=copy');
  page.button('Steps').focus();
  await page.follow(fragment);
  expect(screen.getByRole('heading', { name })).toHaveFocus();
});

test('a question is answered on the table itself, marked, and announced', async () => {
  const page = await openPage('learn.html#step=eights&part=2');
  await press(page, 'Row 2, bundle of 8');
  expect(page.live).toHaveTextContent('Two rows have an 8, so each 8 has a partner.');
  expect(screen.getByRole('img', { name: 'Wrong' })).toBeVisible();
  await press(page, 'Row 1, bundle of 2', 'Row 1, bundle of 4');
  expect(screen.getByRole('img', { name: 'Right' })).toBeVisible();
  await press(page, 'Row 3, bundle of 4');
  expect(page.live).toHaveTextContent('What partners do the other rows need?');
  expect(page.button('4')).toHaveAttribute('aria-pressed', 'true');
});

test('Enter never answers a question', async () => {
  const page = await openPage('learn.html#step=pair-up');
  await page.keys('{Enter}');
  expect(page.text('Answer question 3')).toBeVisible();
});

test('in bundles, the second tap of a double tap changes nothing', async () => {
  const page = await openPage('learn.html#step=beat-perfect');
  for (const place of [5, 7]) await page.user.click(page.counter(3, place));
  page.expectSelected(3, [5, 6, 7]);
  await page.wait();
  await page.user.click(page.counter(3, 7));
  page.expectSelected(3, [7]);
});

test('one press acts once', async () => {
  const page = await openPage('learn.html#rows=1&rows=2,2&rows=3&rows=4');
  await press(page, 'Go first');
  await page.playToEnd({ by: 'keyboard' });
  await page.keys('{Enter}{Enter} ');
  await page.wait();
  expect(page.text('Who should start?')).toBeVisible();
  await page.user.dblClick(page.button('Skip'));
  expect(page.text('Position 3 of 4')).toBeVisible();
  expect(screen.getAllByTitle('Done').map(words)).toEqual(['Position 1']);
});

test('quick presses of different sizes all count, and a switch may be pressed twice at once', async () => {
  const page = await openPage('learn.html#step=bundles&part=2');
  await page.user.dblClick(page.button('4'));
  expect(screen.queryByRole('img', { name: 'Wrong' })).toBeNull();
  await page.press('1');
  expect(page.button('Next')).toBeVisible();
  await page.follow('#rows=3,5');
  await page.user.dblClick(page.button('Show bundles'));
  expect(page.button('Show bundles')).toHaveAttribute('aria-pressed', 'false');
});

test.each(['Dismiss', 'Restart'])('an unknown step is named, until %s is pressed', async (name) => {
  const page = await openPage('learn.html#step=nothing');
  await page.click(page.counter(1, 4));
  expect([alerts(), page.address()]).toEqual([
    [expect.stringContaining('“nothing”')],
    'learn.html#step=nothing',
  ]);
  await press(page, name);
  expect([alerts(), page.address()]).toEqual([[], 'learn.html#step=take-all']);
});

test('Practice keeps the place in the course, and both lead back to an open set', async () => {
  const page = await openPage('learn.html#help=off&rows=1,2&rows=3&position=2');
  await page.follow('#step=eights');
  await page.press('8');
  await follow(page, 'Practice');
  await page.click(page.radio('Two rows'));
  expect([page.address(), page.rows().length]).toEqual(['learn.html#practice=two-rows', 2]);
  expect(link('Back to your set')).toBeVisible();
  await follow(page, 'Course');
  expect(page.address()).toBe('learn.html#step=eights');
  await follow(page, 'Back to your set');
  expect(page.address()).toBe('learn.html#help=off&rows=1,2&rows=3&position=2');
});

test('results are copied with a name', async () => {
  const page = await openPage('learn.html?rows=1,2');
  await press(page, moverWins([1, 2]) ? 'Go second' : 'Go first');
  expect(page.live).toHaveTextContent('Go first here');
  await press(page, 'Try again', 'Go first');
  await page.playToEnd();
  await press(page, 'Next');
  await fill('Name', 'Zoë <b>');
  await page.press('Copy results');
  expect(page.copied).toMatch(/\nName: Zoë <b>\nPosition 1 \(1\/2\): After a slip\n/);
  expect(screen.queryByText('Answer key')).toBeNull();
});

test('Done does nothing until a size is chosen', async () => {
  const page = await openPage('learn.html#step=pair-up');
  await press(page, 'Done');
  expect(page.text('Answer question 3')).toBeVisible();
});

test('a mistyped link opens the stored place, and keeps it', async () => {
  await (await openPage('learn.html#step=eights')).press('8');
  await openPage('learn.html#step=eigths');
  expect([alerts().length, document.title]).toEqual([1, 'Eights (1/2) · Learn · Nim']);
});

test('Done waits until a size is chosen', async () => {
  const page = await openPage('learn.html#step=pair-up');
  expect(page.button('Done')).toHaveAttribute('aria-disabled', 'true');
  await press(page, '2');
  expect(page.button('Done')).toHaveAttribute('aria-disabled', 'false');
});
