import { TOUR } from '$lib/subjects/tour';
import { alerts, listed, openPage } from '$tests/page';
import { bestMove } from '$tests/play';
import { screen, within } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

const marked = (selector, attribute) =>
  [...document.querySelectorAll(selector)].map((part) => part.getAttribute(attribute));
const lit = () => marked('[data-state][aria-current=true]', 'data-state');
const path = () => marked('[data-taken]', 'aria-label');
const region = (name) => screen.getByRole('region', { name });
const log = () => listed('Event log');
const oldestEntry = (name) =>
  within(screen.getByRole('list', { name: 'Event log' }))
    .getAllByRole('button', { name })
    .at(-1);

test('stepping through a game lights each phase, and the path just taken', async () => {
  const chart = await openPage('chart.html');
  const step = chart.button('Step');
  await chart.click(chart.radio('Pause'));
  await chart.click(chart.restart);
  await chart.wait(5000);
  expect(lit()).toEqual(['restarting']);
  await chart.click(step);
  expect(lit()).toEqual(['selecting', 'selecting.idle']);
  await chart.click(chart.counter(1, 3));
  expect(lit()).toEqual(['selecting', 'selecting.ready']);
  expect(region('Context')).toHaveTextContent(
    /rows:.\[3, 5, 7\].*"person", "casual".*selection.\{row:.0, count:.1\} changed/,
  );
  await chart.click(chart.take);
  expect(lit()).toEqual(['committing']);
  await chart.click(step);
  expect(lit()).toEqual(['computerThinking', 'computerThinking.pausing']);
  expect(path()).toEqual([
    'Arrow from nextTurn to computerThinking: [computerToMove]',
    'Arrow from committing to nextTurn: after lift 200 ms / apply',
  ]);
  for (let acts = 0; acts < 60 && chart.phase() !== 'gameOver'; acts++) {
    await (chart.phase() === 'selecting' ? chart.move(bestMove(chart.rows())) : chart.click(step));
  }
  expect(lit()).toEqual(['gameOver']);
  expect(path()).toContain('Arrow from nextTurn to gameOver: [tableEmpty]');
});

test('slow motion stretches a delay', async () => {
  const chart = await openPage('chart.html');
  await chart.click(chart.radio('Slow motion'));
  await chart.click(chart.restart);
  await chart.wait(800);
  expect(lit()).toEqual(['restarting']);
  await chart.wait(800);
  expect(lit()).toEqual(['selecting', 'selecting.idle']);
});

test('the log hears a refused press and a refused key, but no key for a missing row', async () => {
  const chart = await openPage('chart.html');
  await chart.click(chart.take);
  await chart.play([1, 3]);
  await chart.keys('91');
  expect(log()[0]).toMatch(/SELECT refused in selecting.idle \[legal\]✗.*row 1 is empty/);
  expect(log().at(-2)).toContain('TAKE refused in selecting.idle');
  expect(log().join()).not.toContain('row 9');
});

test('a log entry rewinds chart, table and context, and play can go on from there', async () => {
  const chart = await openPage('chart.html');
  await chart.playToEnd({ by: 'keyboard' });
  expect(log().at(-1)).toContain('start in selecting.idle');
  await chart.click(oldestEntry(/TAKE/));
  await chart.wait();
  expect(lit()).toEqual(['committing']);
  expect(chart.radio('Pause')).toBeChecked();
  expect(region('Context')).toHaveTextContent('moves []');
  await chart.press('Step');
  expect(chart.rows()).toEqual([2, 5, 7]);
  expect(region(/^Derived/)).toHaveTextContent('[2, 5, 7]');

  expect(marked('[data-open]', 'aria-label').filter((name) => /HOLD/.test(name))).toHaveLength(1);
  expect(chart.button('Send RESUME, which would be refused')).toBeVisible();
  const entries = log().length;
  await chart.press('Send HOLD');
  expect(lit()).toEqual(['computerThinking', 'computerThinking.waiting']);
  expect(log()).toHaveLength(entries + 2);
});

test('a state or an arrow explains itself, and the table lists every arrow', async () => {
  const chart = await openPage('chart.html');
  const caption = region('Source');
  await chart.press('State gameOver');
  expect(caption).toHaveTextContent('reports the result, once');
  chart.button(/^Arrow.*RESTART/).focus();
  await chart.wait(0);
  expect(caption).toHaveTextContent('leaves any phase, and cancels its timer');
  expect(region('Source')).toHaveTextContent("target: '.restarting'");
  await chart.click(screen.getAllByRole('button', { name: /^guard legal/ })[0]);
  expect(region('Source')).toHaveTextContent(/the rules allow.*isLegal\(positionIn/);
  expect(region('From XState to Svelte')).toHaveTextContent('createSubscriber');
  await chart.click(document.querySelector('summary'));
  const transitions = screen.getByRole('table', { name: 'All transitions' });
  expect(transitions).toBeVisible();
  expect(within(transitions).getAllByRole('rowheader')).toHaveLength(
    screen.getAllByRole('button', { name: /^Arrow/ }).length,
  );
});

test.for([
  ['another page', async () => ({ blob: async () => ({ text: async () => '<h1>Not here</h1>' }) })],
  ['no answer', () => Promise.reject(new TypeError('Failed to fetch'))],
])('a download that gets %s says that it failed', async ([, fetch]) => {
  vi.stubGlobal('fetch', fetch);
  const chart = await openPage('chart.html');
  await chart.click(chart.text('Download the SVG'));
  expect(alerts()).toEqual([expect.stringContaining('The download failed')]);
});

test('in the log, arrows rewind and play no move', async () => {
  const chart = await openPage('chart.html');
  await chart.play([1, 1]);
  const entries = log().length;
  await chart.click(oldestEntry());
  await chart.keys('{ArrowUp}{Enter}');
  expect([lit().at(-1), log().length]).toEqual(['selecting.ready', entries]);
  expect(oldestEntry(/^2/)).toHaveFocus();
});

test('a press on a possible event sends it and shows its code, and guards show their values', async () => {
  const chart = await openPage('chart.html');
  expect(chart.button('guard computerToMove: false')).toHaveTextContent('✗');
  await chart.press(/^Arrow from selecting.ready to committing/);
  expect(log()).toHaveLength(1);
  await chart.press(/^Arrow from selecting to selecting.ready/);
  expect(
    screen.getAllByRole('button', { name: 'guard legal: its last answer was true' }),
  ).toHaveLength(2);
  await chart.press(/^Arrow from selecting.ready to committing/);
  expect(region('Source')).toHaveTextContent("target: '#nim.committing'");
  await chart.wait(200);
  expect(chart.button('guard computerToMove: true')).toHaveTextContent('✓');
});

test('any press takes over from Watch a game, and does its own job', async () => {
  const chart = await openPage('chart.html');
  await chart.press('Watch a game');
  await chart.wait(1700);
  await chart.click(chart.counter(1, 3));
  await chart.wait(20_000);
  chart.expectSelected(1, [3]);
  expect(chart.button('Watch a game')).toBeVisible();
});

test.for([1, 2, 3])('State chart opens on the game in progress, with seed %i', async (seed) => {
  const open = vi.spyOn(window, 'open').mockReturnValue(window);
  const game = await openPage('index.html', { seed });
  await game.play([1, 1]);
  await game.click(game.restart);
  await game.wait();
  await game.play([1, 1], [3, 1]);
  const [rows, moves] = [game.rows(), game.history()];
  await game.click(screen.getAllByRole('link', { name: 'State chart' })[0]);
  const chart = await openPage(open.mock.calls[0][0], { seed: 99 });
  expect(chart.rows()).toEqual(rows);
  expect(log().filter((row) => row.includes(' took '))).toHaveLength(moves.length);
});

test.for([
  ['#rows=3,5,7&moves=1from1,7from3,1from2', [2, 4, 0], []],
  ['#machine=toaster', [3, 5, 7], [expect.stringContaining('“toaster”')]],
  ['#legend', [3, 5, 7], []],
])('%s opens the rows %j', async ([link, rows, notices]) => {
  const chart = await openPage(`chart.html${link}`);
  expect([chart.rows(), alerts()]).toEqual([rows, notices]);
});

test('Lesson shows three actors, draws the chosen one, keeps its link and stores nothing', async () => {
  const used = ['getItem', 'setItem'].map((method) => vi.spyOn(Storage.prototype, method));
  const chart = await openPage('chart.html');
  await chart.click(chart.radio('Lesson'));
  expect(chart.radio('Lesson')).toHaveFocus();
  await chart.playToEnd();
  expect(listed('Running actors')).toEqual(['course steps.win', 'win solved', 'nim gameOver']);
  expect(log()[0]).toMatch(/nim → win: ENDED playing → solved.*win → course: SOLVED/);
  await chart.press('win solved');
  expect([lit(), region('Context').textContent]).toEqual([
    ['solved'],
    expect.stringContaining('showBundles'),
  ]);
  await chart.press('Next');
  expect(chart.address()).toBe('chart.html#machine=lesson&step=copy');
  await chart.reload();
  expect(chart.button('Start')).toBeVisible();
  expect(used.map((spy) => spy.mock.calls)).toEqual([[], []]);
});

test('Lesson opens every step, and so runs each kind of task', async () => {
  const chart = await openPage('chart.html#machine=lesson');
  const kinds = new Set();
  for (const option of screen.getAllByRole('option')) {
    await chart.user.selectOptions(screen.getByRole('combobox'), option);
    kinds.add(listed('Running actors')[1].split(' ')[0]);
  }
  expect([...kinds].sort()).toEqual(['break', 'example', 'questions', 'split', 'spot', 'win']);
});

test('Study table runs with its own buttons, and each machine keeps its log', async () => {
  const chart = await openPage('chart.html#machine=study');
  await chart.play([1, 1]);
  await chart.press('Undo');
  expect([chart.rows(), log()[0]]).toEqual([
    [3, 5, 7],
    expect.stringContaining('study → nim: JUMP'),
  ]);
  const entries = log().length;
  for (const name of ['Game', 'Study table']) await chart.click(chart.radio(name));
  expect(log()).toHaveLength(entries);
});

test.for(['Normal', 'Pause'])(
  'at %s, the tour ends on the player’s turn, and says so',
  async (speed) => {
    const chart = await openPage('chart.html');
    await chart.click(chart.radio(speed));
    await chart.user.dblClick(chart.button('Tour'));
    for (let step = 1; step < TOUR.length; step++) await chart.press(/^Next/);
    expect(chart.text(/^That is the end of the tour/)).toBeVisible();
    expect(chart.text('Your turn')).toBeVisible();
    await chart.press('Done');
    expect(chart.button('Tour')).toBeVisible();
  },
);

test('a held computer is not said to be thinking', async () => {
  const chart = await openPage('chart.html');
  await chart.move({ row: 0, count: 1 });
  await chart.wait(250);
  await chart.press('Send HOLD');
  expect(chart.take).toHaveAccessibleDescription('It waits for RESUME.');
});
