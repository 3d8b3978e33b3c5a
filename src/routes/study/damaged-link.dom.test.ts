import { alerts, fill, openPage } from '$tests/page';
import { fireEvent } from '@testing-library/svelte';
import { expect, test } from 'vitest';

test('a damaged link says so, as text, and opens what it can', async () => {
  const table = await openPage('study.html#rows=4,4&seats=person,person&moves=1from1,<img src=x>');
  expect(alerts()).toEqual([expect.stringContaining('Move 2, “<img src=x>”, cannot be read')]);
  expect(table.rows()).toEqual([3, 4]);
});

test('a damaged link stays in the address, with its notice, through the computer’s move', async () => {
  const address = 'study.html?x=1%23rows=7&most=two&seats=perfect,person';
  const table = await openPage(address);
  expect(table.rows()).toEqual([7]);
  await table.wait(3000);
  expect(table.rows()).toEqual([0]);
  expect(alerts()).toEqual([expect.stringContaining('“two”')]);
  expect(table.address()).toBe(address);
  await table.press('Dismiss');
  expect(table.address()).toBe('study.html#rows=7&seats=perfect,person&moves=7from1');
});

const PEOPLE = 'rows=3,5&seats=person,person';
const GAME = `${PEOPLE}&moves=1from1,1from2`;
const press = (name) => (table) => table.press(name);

test.for([
  ['Dismiss', GAME, press('Dismiss'), GAME],
  ['Take', GAME, (table) => table.play([2, 2]), `${GAME},2from2`],
  ['Take with nothing selected', GAME, press('Take'), GAME],
  ['Restart', GAME, press('Restart'), `${GAME}&at=0`],
  ['choosing a move in Review', GAME, press(/^1\./), `${GAME}&at=0`],
  ['Undo', GAME, press('Undo'), `${GAME}&at=1`],
  ['Redo', `${GAME}&at=0`, press('Redo'), `${GAME}&at=1`],
  ['typing in Exercise set', GAME, () => fill('Positions', '4'), `${GAME}&set=4`],
  ['See the balance', GAME, press('See the balance'), `${GAME}&balance`],
  [
    'Let the computer move',
    'rows=3,5&seats=person,perfect&moves=1from1,1from2&at=1',
    press('Let the computer move'),
    'rows=3,5&seats=person,perfect&moves=1from1,3from2',
  ],
])('the notice goes on %s, and the address follows the game', async ([, link, act, after]) => {
  const damaged = `study.html#${link}&oops`;
  const table = await openPage(damaged);
  await table.wait();
  expect(alerts()).toEqual([expect.stringContaining('oops')]);
  expect(table.address()).toBe(damaged);
  await act(table);
  expect(alerts()).toEqual([]);
  await table.wait();
  expect(table.address()).toBe(`study.html#${after}`);
});

test('focus goes to Take when its holder is removed, and a notice ends with its game', async () => {
  const table = await openPage('study.html#rows=3,5,7&balance&oops');
  await table.press('Dismiss');
  expect(table.take).toHaveFocus();
  table.counter(1, 1).focus();
  await fireEvent.click(table.button('See the balance'));
  expect(table.take).toHaveFocus();
  await table.follow('#rows=4&oops');
  expect(alerts()).toHaveLength(1);
  await table.click(table.restart);
  expect(alerts()).toEqual([]);
});
