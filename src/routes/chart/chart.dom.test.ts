import { TOUR } from '$lib/chart/tour';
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
  expect(log()[0]).toContain('SELECT (1 from row 1) refused by [legal]: row 1 is empty.');
  expect(log().at(-2)).toContain('TAKE has no arrow in selecting.idle.');
  expect(log().join()).not.toContain('row 9');
});

test('a log entry rewinds chart, table and context, and play can go on from there', async () => {
  const chart = await openPage('chart.html');
  await chart.playToEnd({ by: 'keyboard' });
  expect(log().at(-1)).toBe('Started in selecting.idle.');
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
  expect(log()).toHaveLength(entries + 1);
  oldestEntry().focus();
  await chart.keys('{Enter}1');
  expect(chart.take).toHaveFocus();
});

test('a state or an arrow explains itself, and the table lists every arrow', async () => {
  const chart = await openPage('chart.html');
  const caption = document.querySelector('figcaption');
  await chart.press('State gameOver');
  expect(caption).toHaveTextContent('reports the result, once');
  chart.button(/^Arrow.*RESTART/).focus();
  await chart.wait(0);
  expect(caption).toHaveTextContent('leaves any phase, and cancels its timer');
  expect(region('Source')).toHaveTextContent("target: '.restarting'");
  await chart.click(screen.getAllByRole('button', { name: 'guard legal' })[0]);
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

test('a rewind warns before anything is cut, and with Pause on show nothing moves until Step', async () => {
  const chart = await openPage('chart.html');
  await chart.play([1, 1]);
  await chart.click(oldestEntry());
  expect(chart.take).toHaveAccessibleDescription('A different move here erases later entries.');
  await chart.play([2, 1]);
  expect([chart.radio('Pause').checked, lit(), log().length]).toEqual([true, ['committing'], 3]);
});

test.for(['Normal', 'Pause'])(
  'at %s, the tour ends on the player’s turn, and says so',
  async (speed) => {
    const chart = await openPage('chart.html');
    await chart.click(chart.radio(speed));
    await chart.press('Tour');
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
  expect(chart.take).toHaveAccessibleDescription('It is held until RESUME is sent.');
});
