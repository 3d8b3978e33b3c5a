import { alerts, openPage, words } from '$tests/page';
import { screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

const PREPARED = 'rows=3,5,7&seats=person,perfect&moves=1from1,1from2,1from3';

test('a clicker steps one move at a time, against Perfect too, and stops at the deal', async () => {
  const table = await openPage(`study.html#${PREPARED}&at=0&view=table`);
  const totals = [];
  for (const key of ['Down', 'Down', 'Up', 'Up', 'Up']) {
    await table.keys(`{Page${key}}`);
    await table.wait();
    totals.push(table.rows().reduce((a, b) => a + b));
  }
  expect(totals).toEqual([14, 13, 14, 15, 15]);
});

test('Page Up does not bring back a table that a deal replaced', async () => {
  const table = await openPage(`study.html#${PREPARED}&at=2`);
  for (const name of ['Doubling 1 2 4', 'Table only']) await table.press(name);
  await table.keys('{PageUp}');
  expect(table.rows()).toEqual([1, 2, 4]);
});

test('in Table only, Restart keeps a prepared game, and the screen is kept awake', async () => {
  const release = vi.fn();
  navigator.wakeLock = { request: vi.fn(async () => ({ release })) };
  const table = await openPage(`study.html#${PREPARED}&at=2&view=table`);
  expect(navigator.wakeLock.request.mock.calls).toEqual([['screen']]);
  // The first press asks again, and later ones do not.
  for (const name of ['Undo', 'Restart']) await table.press(name);
  expect(table.address()).toBe(`study.html#${PREPARED}&at=0&view=table`);
  expect([navigator.wakeLock.request.mock.calls.length, release.mock.calls]).toEqual([2, []]);
  await table.press('Leave');
  expect(release).toHaveBeenCalledTimes(2);
  delete navigator.wakeLock;
});

test('in Table only, the prepared move can be made by hand, and the computer keeps to its own', async () => {
  const table = await openPage(`study.html#${PREPARED}&at=0&view=table`);
  await table.play([1, 1]);
  expect(table.address()).toBe(`study.html#${PREPARED}&at=2&view=table`);
  await table.keys('{PageUp}');
  await table.press('Let the computer move');
  await table.wait();
  expect(table.address()).toBe(`study.html#${PREPARED}&at=2&view=table`);
});

test('in Table only, Restart brings the prepared game back after other moves were tried', async () => {
  const table = await openPage(`study.html#${PREPARED}&at=0&view=table`);
  await table.click(table.counter(1, 3));
  expect(table.take).toHaveAccessibleDescription('Row 1 will keep 2 counters.');
  await table.click(table.counter(3, 4));
  expect(table.take).toHaveAccessibleDescription(/^This starts a side trip/);
  await table.play([3, 4]);
  expect(table.address()).toContain(`${PREPARED}&at=0&trip=4from3`);
  for (const name of ['Leave', 'Table only', 'Restart']) await table.press(name);
  expect(table.address()).toBe(`study.html#${PREPARED}&at=0&view=table`);
});

const keep = () => screen.getByRole('switch', { name: 'Keep these moves' });

test.for([
  ['prepared', 'at=2&keep'],
  ['reload Restart reload prepared', 'at=2&keep'],
  ['other', 'at=0&trip=4from3,\\w+'],
  ['other reload Restart', 'at=0&keep'],
  ['deal other', 'at=0&trip=4from3,\\w+'],
])('after Escape and “%s”, the moves are still kept @sweep', async ([acts, rest]) => {
  const table = await openPage(`study.html#${PREPARED}&at=0&view=table`);
  await table.keys('{Escape}');
  const ACTS = {
    prepared: () => table.play([1, 1]),
    other: () => table.play([3, 4]),
    reload: () => table.reload(),
    deal: () => table.press(/^Doubling/),
  };
  for (const act of acts.split(' ')) await (ACTS[act]?.() ?? table.press(act));
  expect(table.address()).toMatch(new RegExp(`#${PREPARED}&${rest}$`));
  expect(keep()).toBeChecked();
});

test('after the last kept move, the computer waits, and its move is a side trip', async () => {
  const table = await openPage(`study.html#${PREPARED}&view=table`);
  await table.wait();
  await table.press('Let the computer move');
  await table.wait();
  expect(table.address()).toContain(`${PREPARED}&trip=`);
  await table.keys('{PageUp}');
  await table.wait();
  expect(table.address()).toBe(`study.html#${PREPARED}&view=table`);
});

test('the switch ends a side trip at its fork, and stays off through a reload of Table only', async () => {
  const table = await onSideTrip();
  await table.click(keep());
  expect(table.rows()).toEqual([1, 4, 2]);
  await table.reload();
  expect(table.address()).toBe(`study.html#${TWO}&at=2&keep=off&view=table`);
  expect(keep()).not.toBeChecked();
});

test('a double click on the switch, on a side trip, leaves the prepared game kept', async () => {
  const table = await onSideTrip();
  await table.user.dblClick(keep());
  await table.wait();
  expect(table.address()).toBe(`study.html#${TWO}&at=2&view=table`);
});

test('while moves are kept, Set-up is off and says why', async () => {
  const table = await openPage(`study.html#${PREPARED}&at=2&keep`);
  const controls = [table.button('Deal'), ...screen.getAllByRole('combobox')];
  expect(table.text(/^Keep these moves is on/)).toBeVisible();
  for (const control of controls) expect(control).toBeDisabled();
  await table.click(keep());
  expect(screen.queryByText(/^Keep these moves is on/)).toBeNull();
  for (const control of controls) expect(control).toBeEnabled();
});

test('a link to Table only fills the screen at the first press', async () => {
  const request = vi.spyOn(Element.prototype, 'requestFullscreen');
  request.mockRejectedValueOnce(new TypeError('It needs a press.'));
  const table = await openPage(`study.html#${PREPARED}&view=table`);
  expect(document.fullscreenElement).toBeNull();
  await table.keys('{PageUp}');
  expect(document.fullscreenElement).toBe(document.documentElement);
});

test('with the switch off, a move replaces the later ones', async () => {
  const table = await openPage(`study.html#${PREPARED}&at=0&view=table`);
  await table.click(keep());
  await table.press('Leave');
  await table.play([3, 4]);
  for (const name of ['Table only', 'Restart']) await table.press(name);
  expect(table.address()).toMatch(/moves=4from3,\w+&at=0/);
});

test('in Table only with nothing prepared, the computer answers a repeated move', async () => {
  const table = await openPage('study.html#rows=3,5,7&view=table');
  await table.play([1, 1]);
  await table.press('Restart');
  await table.play([1, 1]);
  expect(table.text('Your turn')).toBeVisible();
});

test('a move after the last kept one is a side trip', async () => {
  const table = await openPage('study.html#rows=3,5&seats=person,person&moves=1from1&view=table');
  await table.play([2, 3]);
  expect(table.address()).toContain('moves=1from1&trip=3from2');
  await table.press('Restart');
  expect(table.address()).toContain('moves=1from1&at=0');
});

test('in Table only, the lit player is the one to move, and then the winner', async () => {
  const table = await openPage('study.html#rows=2&seats=person,person&view=table');
  const lit = () => words(screen.getByRole('paragraph', { current: true }));
  await table.play([1, 1]);
  expect(lit()).toBe('Player 2');
  await table.play([1, 1]);
  expect(lit()).toBe('Player 2');
});

test('another link replaces the prepared game', async () => {
  const table = await openPage(`study.html#${PREPARED}&at=0&view=table`);
  await table.follow('#rows=3,5,7&seats=person,perfect&moves=2from2,1from1&view=table');
  await table.press('Restart');
  expect(table.address()).toContain('moves=2from2,1from1&at=0');
});

const TWO = 'rows=3,4,5&seats=person,person&moves=2from1,3from3,1from2,3from2';

async function onSideTrip() {
  const table = await openPage(`study.html#${TWO}&at=2&view=table`);
  await table.play([2, 4]);
  return table;
}

test('stepping back to the fork ends a side trip, and Page Down goes on with the prepared game', async () => {
  const table = await onSideTrip();
  await table.play([1, 1]);
  const seen = [];
  for (const key of ['Up', 'Down', 'Up', 'Up', 'Down', 'Down']) {
    await table.keys(`{Page${key}}`);
    seen.push(`${table.rows()}${screen.queryByText(/^Side trip\. Page Up/) ? ' trip' : ''}`);
  }
  expect(seen).toEqual(['1,0,2 trip', '0,0,2 trip', '1,0,2 trip', '1,4,2', '1,3,2', '1,0,2']);
  expect(table.address()).toBe(`study.html#${TWO}&view=table`);
});

test.for([
  ['reload', 'at=2&trip=4from2&view=table'],
  ['Escape', 'at=2&trip=4from2'],
  ['Escape move reload', 'at=2&trip=4from2,1from1'],
  ['reload Restart', 'at=0&view=table'],
  ['Escape Restart', 'at=0&keep'],
  ['Escape Undo Restart', 'at=0&keep'],
  ['Escape deal reload', 'at=2&trip=4from2'],
])(
  'after a side trip and “%s”, the address has the prepared game and %s @sweep',
  async ([acts, rest]) => {
    const table = await onSideTrip();
    const ACTS = {
      reload: () => table.reload(),
      Escape: () => table.keys('{Escape}'),
      move: () => table.play([1, 1]),
      deal: () => table.press(/^Doubling/),
    };
    for (const act of acts.split(' ')) await (ACTS[act]?.() ?? table.press(act));
    expect(table.address()).toBe(`study.html#${TWO}&${rest}`);
    expect(screen.queryByText(/^Side trip/) !== null).toBe(rest.includes('trip'));
  },
);

test('leaving full screen does not leave Table only', async () => {
  const table = await openPage(`study.html#${TWO}&view=table`);
  document.dispatchEvent(new Event('fullscreenchange'));
  await table.wait();
  expect(table.button('Leave')).toBeVisible();
});

test('a review of a side trip finds its slip, and the prepared move then ends the trip', async () => {
  const table = await onSideTrip();
  await table.play([3, 1], [1, 1], [3, 1]);
  await table.press('Review this game');
  await table.reload();
  expect(alerts()).toEqual([expect.stringContaining('Move 3 threw away a win. Player 1 took 4')]);
  await table.play([2, 1]);
  expect(table.address()).toBe(`study.html#${TWO}&at=3&view=table`);
});

test('against the computer too, Escape and Restart keep the prepared game', async () => {
  const table = await openPage(`study.html#${PREPARED}&at=2&view=table`);
  await table.keys('{Escape}');
  await table.press('Restart');
  expect(table.address()).toBe(`study.html#${PREPARED}&at=0&keep`);
});
