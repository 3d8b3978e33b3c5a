import { after, moverWins, movesFrom } from '$tests/oracle';
import { alerts, openPage, words } from '$tests/page';
import { fireEvent, screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

async function openAgainstPerfect() {
  const game = await openPage();
  await game.click(game.radio('Perfect'));
  await game.wait();
  return game;
}

test('a whole game by mouse beats Perfect, with true counts throughout', async () => {
  const game = await openAgainstPerfect();
  let rounds = 0;
  await game.playToEnd({
    by: 'mouse',
    afterEach() {
      rounds++;
      const rows = game.rows();
      const total = rows[0] + rows[1] + rows[2];
      expect(screen.getAllByRole('group', { name: /^Row/ }).map(words)).toEqual(
        rows.map((size, row) => `Row ${row + 1} ${size}`),
      );
      expect(game.text(`${total} counter${total === 1 ? '' : 's'} left`)).toBeVisible();
    },
  });
  expect(game.text('You win')).toBeVisible();
  expect(game.text(`${rounds * 2 - 1} moves against Perfect`)).toBeVisible();
  expect(game.live).toHaveTextContent(/You win.*You beat Perfect/);
  expect(game.history()).toHaveLength(5);
  expect(game.history()[0]).toMatch(/^You took \d from row \d$/);
  expect(game.history()[1]).toMatch(/^Computer took 1 from row \d$/);
  expect(game.take).toHaveFocus();
  await game.keys('{Tab}');
  expect(screen.getByRole('link', { name: 'Win any table' })).toHaveFocus();
  await game.keys('{Tab}{Tab}');
  expect(game.restart).toHaveFocus();
});

test.for(['Casual', 'Perfect'])(
  'Learn to win deals the next game against %s, with You first',
  async (opponent) => {
    vi.spyOn(window, 'open').mockReturnValue({});
    const game = await openPage();
    for (const name of [opponent, 'Computer']) await game.click(game.radio(name));
    await game.wait();
    await game.playToEnd({
      choose: (rows) =>
        movesFrom(rows).find((move) => moverWins(after(rows, move))) ?? movesFrom(rows)[0],
    });
    const link = screen.getByRole('link', { name: 'Learn to win' });
    await fireEvent.click(link, { ctrlKey: true });
    expect(game.phase()).toBe('gameOver');
    await game.user.dblClick(link);
    await game.wait();
    expect(window.open.mock.calls.map(([address]) => new URL(address).hash)).toEqual([
      '#step=shapes',
      '#step=shapes',
    ]);
    expect([game.radio(opponent).checked, game.radio('You').checked, game.rows()]).toEqual([
      true,
      true,
      [3, 5, 7],
    ]);
  },
);

test.for([
  ['', 'copy'],
  ['#step=take-all', 'copy'],
  ['#step=eights', 'eights'],
])('after %j, Win any table opens the course at %s', async ([left, step]) => {
  vi.spyOn(window, 'open').mockReturnValue({});
  if (left) localStorage.setItem('nim-learn /', JSON.stringify({ version: 1, place: left }));
  const game = await openAgainstPerfect();
  await game.playToEnd();
  await game.click(screen.getByRole('link', { name: 'Win any table' }));
  const learn = await openPage(window.open.mock.lastCall[0]);
  expect([learn.address(), alerts()]).toEqual([`learn.html#step=${step}`, []]);
});

test('Perfect moving first wins, and Restart clears all but the settings', async () => {
  const game = await openAgainstPerfect();
  await game.click(game.radio('Computer'));
  await game.wait();
  await game.playToEnd();
  expect(game.text('Computer wins')).toBeVisible();
  await game.click(game.restart);
  expect(game.phase()).toBe('restarting');
  expect(game.rows()).toEqual([3, 5, 7]);
  expect(game.history()).toEqual([]);
  expect(screen.queryByText('Computer wins')).toBeNull();
  expect(game.radio('Perfect')).toBeChecked();
  expect(game.radio('Computer')).toBeChecked();
});

test('each ending leads on: from Casual to Perfect, and from a lost start to moving first', async () => {
  const game = await openPage();
  await game.playToEnd();
  await game.press('Try Perfect');
  expect(game.take).toHaveAccessibleDescription(/^You are playing Perfect/);
  expect(game.radio('Perfect')).toBeChecked();
  expect(game.rows()).toEqual([3, 5, 7]);
  await game.click(game.radio('Computer'));
  await game.wait();
  await game.playToEnd();
  expect(game.take).toHaveAccessibleDescription(/moved first.*could not be won/);
  await game.press('Move first');
  expect(game.radio('You')).toBeChecked();
  expect(game.take).toHaveFocus();
});

test.for([
  ['the last slip', (rows) => movesFrom(rows).at(-1), 'Move 1 threw away a win', [3, 5, 7]],
  ['the end of a faultless game', undefined, 'never threw away a win', [0, 0, 0]],
])('Review this game opens a second tab at %s', async ([, choose, message, rows]) => {
  const openTab = vi.spyOn(window, 'open').mockReturnValue({});
  const link = () => screen.queryByRole('link', { name: 'Review this game' });
  const game = await openAgainstPerfect();
  expect(link()).toBeNull();
  await game.playToEnd({ choose });
  await game.click(link());
  expect(openTab).toHaveBeenCalledOnce();
  expect(game.phase()).toBe('gameOver');
  const tab = await openPage(openTab.mock.lastCall[0]);
  expect(alerts()).toEqual([expect.stringContaining(message)]);
  expect(tab.rows()).toEqual(rows);
});

const slip = (rows) =>
  movesFrom(rows).find((move) => moverWins(after(rows, move))) ?? movesFrom(rows)[0];

test.for([
  ['a win over Casual', 'Casual', undefined, 'Try Perfect'],
  ['a win over Perfect', 'Perfect', undefined, 'Restart'],
  ['a loss', 'Perfect', slip, 'Restart'],
])('after %s, one button leads', async ([, opponent, choose, label]) => {
  const game = await openPage();
  await game.click(game.radio(opponent));
  await game.wait();
  await game.playToEnd({ choose });
  const filled = game.root.querySelectorAll('.primary:not([aria-disabled=true])');
  expect([...filled].map(words)).toEqual([label]);
  await game.click(game.take);
  expect(game.phase()).toBe('gameOver');
});

test('after the end the hint is one line, and the working comes back open', async () => {
  const game = await openPage();
  await game.toggleHint();
  await game.click(game.text('Show the working'));
  await game.playToEnd();
  expect(words(game.hint)).toBe('A little strategy hint The game is over. Learn how');
  await game.click(game.restart);
  await game.wait();
  expect(screen.getByRole('list', { name: 'The working' })).toBeVisible();
});
