import { alerts, field, fill, openPage, words } from '$tests/page';
import { screen, within } from '@testing-library/svelte';
import { expect, test } from 'vitest';

const status = (name) => screen.getByRole('status', { name });
const tableNamed = (name) => within(screen.getByRole('table', { name }));

test('the nim-sum lists every winning move, and opens on the study table', async () => {
  const page = await openPage('theory.html');
  const sum = status('Nim-sum');
  await fill('Numbers', '3 5 7');
  expect(sum).toHaveTextContent(/3 ⊕ 5 ⊕ 7 = 1.*3 to 2.*5 to 4.*7 to 6/);
  await fill('Numbers', '9999999 1000000');
  expect(sum).toHaveTextContent(`= ${9999999 ^ 1000000}`);
  await page.press(/3 5 6/);
  expect(sum).toHaveTextContent(/3 ⊕ 5 ⊕ 6 = 0.*Lost/);
  await page.press(/1 2 4/);
  expect(sum).toHaveTextContent(/1 ⊕ 2 ⊕ 4 = 7.*cutting the 4 to 3/);
  const { href } = screen.getByRole('link', { name: 'Try 1 2 4 on the study table' });
  expect((await openPage(href)).rows()).toEqual([1, 2, 4]);
});

test('Grundy values follow the takes, and bad input leaves no stale answer', async () => {
  await openPage('theory.html');
  const values = tableNamed('Grundy values');
  const rows = () => values.getAllByRole('row').slice(1);
  const cells = (row) => within(rows()[row]).getAllByRole('cell').map(words);
  const advice = status('Winning move');
  await fill('Allowed takes', '2; 3');
  expect(rows()).toHaveLength(41);
  expect(cells(1)).toEqual(['1', 'none', '0']);
  expect(cells(4)).toEqual(['4', '0, 1', '2']);
  await fill('Heaps', '1');
  expect(advice).toHaveTextContent('no winning move');
  await fill('Heaps', '4 995');
  expect(advice).toHaveTextContent(
    /^Values: 2 ⊕ 0 = 2. An N-position.*Take 3 from the heap of 4, leaving 1. Its value is then 0: 0 ⊕ 0 = 0./,
  );
  expect(advice).toHaveTextContent('period 5: 0, 0, 1, 1, 2');
  for (const [heaps, read] of [
    ['0-20', /0, 1, 2, .* 19 and 20\./],
    ['3-5-7', ''],
  ]) {
    await fill('Heaps', heaps);
    expect(field('Heaps')).toHaveAccessibleDescription(read);
  }
  await fill('Allowed takes', '0, 101');
  expect(alerts()).toEqual([expect.stringContaining('“0” is too small')]);
  expect(rows()).toEqual([]);
  expect(words(advice)).toBe('');
});

test('the nim-product is exact up to its limit', async () => {
  await openPage('theory.html');
  for (const [first, second, expected] of [
    ['2', '2', '3'],
    ['0', '5', '0'],
    ['18446744073709551615', '1', '18446744073709551615'],
    ['18446744073709551616', '1', ''],
  ]) {
    await fill('First number', first);
    await fill('Second number', second);
    expect(words(status('Nim-product'))).toBe(expected);
  }
  expect(alerts()).toEqual([expect.stringContaining('too large')]);
  expect(tableNamed(/Nim-products below 16/).getAllByRole('cell')).toHaveLength(256);
});

test('the 2 by 2 game is solved as it is edited', async () => {
  const page = await openPage('theory.html');
  const solution = status('Equilibria');
  expect(solution).toHaveTextContent(/Row mixes 1\/2 Heads with 1\/2 Tails.*value is 0/);
  await page.press('Prisoner’s dilemma');
  expect(words(solution)).toBe(
    'Pure equilibrium. Row plays Confess; Column plays Confess. It pays Row 1 and Column 1.',
  );
  await fill('Row’s payoff for Silent, Confess', '1');
  // It is now the student's own game, and the field keeps its focus.
  const payoff = 'Row’s payoff for A, B';
  expect(field(payoff)).toHaveFocus();
  expect(solution).toHaveTextContent('infinitely many');
  await fill(payoff, '1,5');
  expect(alerts()).toEqual([expect.stringContaining('A, B: “1,5” is ambiguous')]);
  expect(words(solution)).toBe('');
  await fill(payoff, '-10000');
  expect(field(payoff)).not.toHaveAccessibleDescription('Best reply');
  expect(field('Row’s payoff for B, B')).toHaveAccessibleDescription('Best reply');
});

test('working is folded until asked for', async () => {
  const page = await openPage('theory.html#nimbers');
  const card = within(screen.getByRole('region', { name: 'Nimber multiplication' }));
  const working = card.getByText(/6⊗9 = \(4⊕2\)⊗\(8⊕1\) = 11⊕4⊕12⊕2 = 1/);
  expect(working).not.toBeVisible();
  await page.click(card.getByText('Show the working'));
  expect(working).toBeVisible();
});
