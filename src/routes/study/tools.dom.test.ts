import { field, fill, openPage, words } from '$tests/page';
import { screen, within } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

const PREPARED = 'rows=3,5,7&seats=person,perfect&moves=1from1,1from2,1from3';

test('Undo brings back each table that a deal replaced, moves or none', async () => {
  const table = await openPage('study.html#rows=3,5&seats=person,person&moves=1from1');
  await fill('Rows', '9 14 23');
  for (const name of ['Deal', /^Random/]) await table.press(name);
  await table.wait();
  for (const rows of [
    [9, 14, 23],
    [2, 5],
  ]) {
    expect(table.take).toHaveAccessibleDescription(/Undo brings back the last table/);
    await table.press('Undo');
    expect(table.rows()).toEqual(rows);
  }
});

test('a review comes before the tools, with Set-up closed', async () => {
  await openPage('study.html#rows=2&moves=1from1,1from1&review=last');
  const parts = [...document.querySelectorAll('main :is(h2, summary)')].map(words);
  expect(parts[0]).toBe('Review');
  expect(field('Rows')).not.toBeVisible();
});

test('one tick turns help off in both links, and a set’s link has its limit', async () => {
  const table = await openPage('study.html#rows=3');
  await table.click(screen.getByRole('checkbox'));
  await fill('Positions', '4 5');
  await fill('Limit for this set', '2');
  await table.press('Copy link');
  expect(table.copied).toMatch(/study\.html#help=off&rows=3&seats=person,perfect$/);
  await table.press('Copy exercise link');
  expect(table.copied).toMatch(/learn\.html#help=off&rows=4,5&most=2$/);
});

test('where the clipboard is refused, Copy shows the link', async () => {
  const table = await openPage('study.html#rows=3');
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Refused'));
  await table.press('Copy link');
  expect(screen.getByRole('dialog')).toHaveTextContent('study.html#rows=3');
});

test('the balance ticks the sizes that cancel, and crosses the rest', async () => {
  const table = await openPage('study.html#rows=3,5,7&balance');
  for (const mark of ['4s✓', '2s✓', '1s✗']) expect(table.text(mark)).toBeVisible();
  const columns = within(screen.getByRole('table', { name: /^Binary/ }));
  expect(columns.getAllByText(/odd|even/).map(words)).toEqual(['even', 'even', 'odd']);
});

test('Ctrl Shift Z is Redo', async () => {
  const table = await openPage(`study.html#${PREPARED}&at=0`);
  await table.keys('{Control>}{Shift>}z{/Shift}{/Control}');
  expect(table.rows()).toEqual([2, 4, 7]);
});

test('a table that came without help offers no tick, and its links stay without it', async () => {
  const table = await openPage('study.html#help=off&rows=3&set=4');
  expect(screen.queryByRole('checkbox')).toBeNull();
  for (const name of ['Copy link', 'Copy exercise link']) {
    await table.press(name);
    expect(table.copied).toContain('#help=off&');
  }
});

test('with a limit, a tap left of it selects as many as are allowed, and says why', async () => {
  const table = await openPage('study.html#rows=4&most=2');
  await table.click(table.counter(1, 1));
  table.expectSelected(1, [3, 4]);
  expect(table.take).toHaveAccessibleDescription(
    'Row 1 will keep 2 counters. You may take at most 2.',
  );
});
