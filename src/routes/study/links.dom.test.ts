import { alerts, openPage } from '$tests/page';
import { screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

test('a link with ? for # opens, and the address catches up after dropped updates', async () => {
  const table = await openPage(
    'study.html?Rows=2,4,7&amp;seats=person,person&amp;moves=1from1,2from2.',
  );
  expect(table.rows()).toEqual([1, 2, 7]);
  expect(alerts()).toEqual([]);
  // As Chromium does after 200 quick changes.
  const dropping = vi.spyOn(history, 'replaceState').mockImplementation(() => {});
  await table.press('Undo');
  expect(dropping).toHaveBeenCalled();
  dropping.mockRestore();
  await table.wait();
  expect(table.address()).toBe(
    'study.html#rows=2,4,7&seats=person,person&moves=1from1,2from2&at=1',
  );
});

test('another fragment opens its game, and Back returns to the one before', async () => {
  const table = await openPage('study.html#rows=2,3&seats=person,person');
  await table.play([2, 1]);
  await table.follow('#rows=9');
  expect(table.rows()).toEqual([9]);
  await table.back();
  expect(table.rows()).toEqual([2, 2]);
});

test('a study link without help has no hint, balance or verdicts', async () => {
  const table = await openPage('study.html#rows=2,3&seats=person,person&moves=1from1&balance');
  const help = () => screen.queryAllByText(/^(A little strategy hint|See the balance|Judge the)/);
  expect(help()).toHaveLength(3);
  await table.click(screen.getByRole('checkbox', { name: 'Link without help' }));
  await table.press('Copy link');
  const pupil = await openPage(table.copied);
  expect(help()).toEqual([]);
  expect(pupil.rows()).toEqual([1, 3]);
});
