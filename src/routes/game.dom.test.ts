import { bestMove } from '$tests/play';
import { openPage, words } from '$tests/page';
import { seedWhereCasual } from '$tests/seeds';
import { fireEvent, screen, within } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

const openSeeded = (rows, move) => openPage('index.html', { seed: seedWhereCasual(rows, move) });

const PHASE_TIMES = { committing: 0, computerThinking: 300, 'computer’s lift': 800 };

test('opens on a playable 3/5/7 against Casual', async () => {
  const game = await openPage();
  expect(document.title).toBe('Nim');
  expect(words(screen.getByRole('heading', { level: 1 }))).toBe('Nim');
  expect(game.text('The last counter wins.')).toBeVisible();
  expect(game.rows()).toEqual([3, 5, 7]);
  expect(game.phase()).toBe('selecting');
  expect(game.text('Your turn')).toBeVisible();
  expect(game.radio('Casual')).toBeChecked();
  expect(game.radio('You')).toBeChecked();
  expect(game.hint).not.toHaveAttribute('open');
  expect(game.take).toHaveAttribute('aria-disabled', 'true');
  const warning = /Perfect cannot lose when it moves first/;
  expect(screen.queryByText(warning)).toBeNull();
  await game.click(game.radio('Perfect'));
  expect(screen.queryByText(warning)).toBeNull();
  await game.click(game.radio('Computer'));
  expect(game.text(warning)).toBeVisible();
});

test('the worked example', async () => {
  const game = await openSeeded([2, 5, 7], { row: 1, count: 2 });
  await game.toggleHint();
  await game.click(game.counter(1, 3));
  game.expectSelected(1, [3]);
  expect(words(game.take)).toBe('Take 1 counter');
  expect(game.take).toHaveAccessibleDescription('Row 1 will keep 2 counters.');
  await game.click(game.take);
  await game.wait(200);
  expect(game.rows()).toEqual([2, 5, 7]);
  expect(game.hint).toHaveTextContent('2 xor 5 xor 7 = 0');
  await game.wait();
  expect(game.rows()).toEqual([2, 3, 7]);
  await game.move({ row: 2, count: 6 }, 'mouse');
  await game.wait(200);
  expect(game.rows()).toEqual([2, 3, 1]);
  expect(game.hint).toHaveTextContent('2 xor 3 xor 1 = 0');
});

test('a click selects to the right, a later one replaces it, and nothing leaves', async () => {
  const game = await openPage();
  await game.click(game.counter(3, 5));
  game.expectSelected(3, [5, 6, 7]);
  expect(words(game.take)).toBe('Take 3 counters');
  await game.click(game.counter(2, 4));
  game.expectSelected(2, [4, 5]);
  await game.wait();
  expect(game.rows()).toEqual([3, 5, 7]);
});

test('the computer’s counters rise, cannot be selected, and go within a second', async () => {
  const game = await openPage();
  await game.move({ row: 0, count: 1 });
  await game.wait(600);
  expect(game.phase()).toBe('computerThinking');
  expect(game.text('Computer’s turn')).toBeVisible();
  const raised = game.root.querySelectorAll('[data-look=claimed]').length;
  expect(raised).toBeGreaterThan(0);
  await game.click(game.counter(3, 1));
  expect(game.selected()).toEqual([]);
  expect(game.take).toHaveAttribute('aria-disabled', 'true');
  await game.wait(400);
  expect(game.text(`${14 - raised} counters left`)).toBeVisible();
});

for (const [moment, ms] of Object.entries(PHASE_TIMES)) {
  test(`Restart or a setting during ${moment} drops the pending move`, async () => {
    const game = await openPage();
    for (const control of [game.restart, game.radio('Perfect')]) {
      await game.move({ row: 2, count: 2 });
      await game.wait(ms);
      expect(game.phase()).toBe(moment === 'computerThinking' ? moment : 'committing');
      await game.click(control);
      await game.wait(3000);
      expect(game.rows()).toEqual([3, 5, 7]);
      expect(game.phase()).toBe('selecting');
      expect(game.selected()).toEqual([]);
      expect(game.history()).toEqual([]);
    }
  });
}

test('repeated Restarts with Computer first give one opening move', async () => {
  const game = await openPage();
  await game.click(game.radio('Computer'));
  for (const ms of [0, 100, 300, 600, 800]) {
    await game.wait(ms);
    await game.click(game.restart);
  }
  await game.wait(5000);
  expect(game.history()).toEqual([expect.stringMatching(/^Computer took/)]);
});

test('a tap during the deal is not lost', async () => {
  const game = await openPage();
  await game.click(game.restart);
  await game.click(game.counter(1, 2));
  await game.wait();
  game.expectSelected(1, [2, 3]);
});

test('a double click on Take is one move', async () => {
  const game = await openPage();
  await game.click(game.counter(3, 7));
  await game.user.dblClick(game.take);
  await game.wait(3000);
  expect(game.history()).toEqual([expect.stringMatching(/^Computer/), 'You took 1 from row 3']);
});

test('the hint follows the game, and outlasts Restart and settings', async () => {
  const game = await openPage();
  await game.toggleHint();
  expect(words(game.hint)).toBe(
    'A little strategy hint Take 1 from row 1. Learn how Now: 3 xor 5 xor 7 = 1. That move leaves 2/5/7, a balanced table: 2 xor 5 xor 7 = 0. Show the working',
  );
  await game.click(game.counter(3, 5));
  expect(game.hint).toHaveTextContent('After your take: 3 xor 5 xor 4 = 2');
  await game.click(game.radio('Perfect'));
  await game.click(game.radio('Computer'));
  for (const ms of [0, 300, 500]) {
    await game.wait(ms);
    expect(game.hint).not.toHaveTextContent('from row');
  }
  await game.wait();
  expect(game.hint).toHaveTextContent(/Balanced.*= 0/);
  await game.playToEnd();
  expect(game.hint).toHaveTextContent('The game is over');
  expect(game.hint).not.toHaveTextContent(/Take \d|xor/);
  await game.click(game.restart);
  expect(game.hint).toHaveAttribute('open');
});

test('identical moves in a row, and identical restarts, are each announced', async () => {
  const game = await openSeeded([2, 5, 7], { row: 0, count: 1 });
  expect(document.querySelectorAll('[aria-live=polite]')).toHaveLength(1);
  const { live } = game;
  const heard = [];
  const watch = { childList: true, subtree: true, characterData: true };
  new MutationObserver(() => heard.push(live.textContent)).observe(live, watch);
  await game.move({ row: 0, count: 1 });
  await game.wait(200);
  await game.wait();
  await game.click(game.restart);
  await game.click(game.restart);
  expect(heard).toEqual([
    'You took 1 from row 1. The rows hold 2, 5 and 7. Computer’s turn.',
    'Computer took 1 from row 1. The rows hold 1, 5 and 7. Your turn.',
    'New game. The rows hold 3, 5 and 7. Your turn.',
    'New game. The rows hold 3, 5 and 7. Your turn.',
  ]);
});

test('the note explains the first move, then keeps the computer’s last one', async () => {
  const game = await openPage();
  expect(game.take).toHaveAccessibleDescription(/any number.*all to its right/);
  await game.play([1, 1]);
  const last = `${game.history()[0]}.`;
  for (const clear of [() => game.keys('{Escape}'), () => game.click(game.text('Row 1'))]) {
    expect(game.take).toHaveAccessibleDescription(last);
    await game.click(game.counter(3, 1));
    expect(game.take).toHaveAccessibleDescription('Row 3 will keep 0 counters.');
    await clear();
    expect(game.selected()).toEqual([]);
    expect(game.take).toHaveAttribute('aria-disabled', 'true');
  }
});

test('each step of the working has a picture of the table as it stands, whatever is selected', async () => {
  const game = await openPage();
  await game.toggleHint();
  await game.click(game.text('Show the working'));
  await game.click(game.counter(3, 5));
  const pictures = within(game.hint).getAllByRole('list', { name: 'The rows, split' });
  const [parts, crossed, , others] = pictures.map((one) =>
    within(one).getAllByRole('listitem').map(words).join(' ').replaceAll(' (crossed out)', 'x'),
  );
  expect([parts, crossed, others]).toEqual([
    'Row 1: 3 = 2 + 1 Row 2: 5 = 4 + 1 Row 3: 7 = 4 + 2 + 1',
    'Row 1: 3 = 2x + 1 Row 2: 5 = 4x + 1x Row 3: 7 = 4x + 2x + 1x xor: 1 = 1',
    'Row 1: covered Row 2: 5 = 4x + 1x Row 3: 7 = 4x + 2 + 1x xor: 2 = 2',
  ]);
});

test('Recent moves shows only once there is a move', async () => {
  const game = await openPage();
  expect(game.text('Recent moves').style.visibility).toBe('hidden');
  await game.play([1, 1]);
  expect(game.text('Recent moves').style.visibility).toBe('');
});

test('Take names no amount for the computer’s counters', async () => {
  const game = await openPage();
  await game.move({ row: 0, count: 1 });
  await game.wait(500);
  expect(game.text(/^Taking \d/)).toBeVisible();
  expect(game.take).toHaveAccessibleName('Take');
});

test('links to other pages open a second tab, so that the game is kept', async () => {
  await openPage();
  const open = vi.spyOn(window, 'open').mockReturnValue({});
  await fireEvent.click(screen.getByRole('link', { name: 'Guide' }));
  expect(open).toHaveBeenCalledWith(expect.stringMatching(/guide\.html$/), '_blank');
  // Before the bundle runs, the link alone must do it.
  expect(screen.getByRole('link', { name: 'Guide' })).toHaveAttribute('target', '_blank');
});

test('the history holds the five latest moves, newest first', async () => {
  const game = await openPage();
  await game.click(game.radio('Perfect'));
  await game.wait();
  let played = [];
  await game.playToEnd({
    choose(rows) {
      const move = bestMove(rows);
      played = [`You took ${move.count} from row ${move.row + 1}`, ...played];
      return move;
    },
  });
  expect(played.length).toBeGreaterThan(3);
  const computer = expect.stringMatching(/^Computer took/);
  expect(game.history()).toEqual([played[0], computer, played[1], computer, played[2]]);
});
