import { TOUR } from '$lib/subjects/game-tour';
import { moverWins } from '$tests/oracle';
import { alerts, openPage, words } from '$tests/page';
import { bestMove } from '$tests/play';
import { screen, within } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

const marked = (selector, attribute) =>
  [...document.querySelectorAll(selector)].map((part) => part.getAttribute(attribute));
const lit = () => marked('[data-state][aria-current=true]', 'data-state');
const path = () => marked('.transition[data-taken]', 'aria-label');
const region = (name) => screen.getByRole('region', { name });
const arrows = (name) =>
  within(screen.getByRole('list', { name: 'Event log' })).getAllByRole('button', { name });
const names = (parts) => parts.map((part) => part.getAttribute('aria-label') ?? part.textContent);
const log = () => names(arrows());
const caption = () => words(document.querySelector('.caption'));
const green = () =>
  [...document.querySelectorAll('[data-open]')].map((one) => words(one).match(/[A-Z_]+/)[0]);
const chosenEntry = () => screen.getByRole('listitem', { current: 'step' });
const lanes = () =>
  names(within(screen.getByRole('group', { name: 'Lanes' })).getAllByRole('button'));

async function atNormalSpeed(address, options?) {
  const chart = await openPage(address, options);
  await chart.click(chart.radio('Normal'));
  return chart;
}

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
    'Arrow from nextTurn to computerThinking: [computerToMove]. The guard is true',
    'Arrow from committing to nextTurn: after lift 200 ms / apply',
  ]);
  for (let acts = 0; acts < 60 && chart.phase() !== 'gameOver'; acts++) {
    await (chart.phase() === 'selecting' ? chart.move(bestMove(chart.rows())) : chart.click(step));
  }
  expect(lit()).toEqual(['gameOver']);
  expect(path()).toContain('Arrow from nextTurn to gameOver: [tableEmpty]. The guard is true');
});

test('it opens in slow motion, and the caption says what each lit state means', async () => {
  const chart = await openPage('chart.html');
  expect(caption()).toBe(
    'Now: selecting.idle It is a person’s turn. Nothing is selected, so Take does nothing.',
  );
  await chart.click(chart.restart);
  await chart.wait(800);
  expect([lit(), caption()]).toEqual([['restarting'], expect.stringMatching(/counters are dealt/)]);
  await chart.wait(800);
  expect(lit()).toEqual(['selecting', 'selecting.idle']);
});

test('the log hears a refused press and a refused key, but no key for a missing row', async () => {
  const chart = await atNormalSpeed('chart.html');
  await chart.click(chart.take);
  await chart.play([1, 3]);
  await chart.keys('91');
  expect(log().filter((arrow) => arrow.includes('refused'))).toEqual([
    'You to nim: TAKE, refused',
    'You to nim: SELECT, refused',
  ]);
  expect(chosenEntry()).toHaveTextContent(/\[legal\] ?✗.*A guard refused SELECT.*row 1 is empty/);
  await chart.click(arrows(/TAKE, refused/)[0]);
  expect(chosenEntry()).toHaveTextContent('Nothing takes TAKE in selecting.idle.');
});

test('a log entry rewinds chart, table and context, and play can go on from there', async () => {
  const chart = await atNormalSpeed('chart.html');
  await chart.playToEnd({ by: 'keyboard' });
  expect(log()[0]).toBe('You to nim: start nim, now selecting.idle');
  await chart.click(arrows(/TAKE/)[0]);
  await chart.wait();
  expect(lit()).toEqual(['committing']);
  expect(chart.radio('Pause')).toBeChecked();
  expect(region('Context')).toHaveTextContent('moves []');
  await chart.press('Step');
  expect(chart.rows()).toEqual([2, 5, 7]);
  expect(region(/^Derived/)).toHaveTextContent('[2, 5, 7]');

  expect(green()).toEqual(['RESTART']);
  await chart.click(chart.text('Send an event'));
  expect(chart.button('Send RESUME, which would be refused')).toBeVisible();
  const entries = log().length;
  await chart.press('Send HOLD');
  expect(lit()).toEqual(['computerThinking', 'computerThinking.waiting']);
  expect(log()).toHaveLength(entries + 2);
});

test('a state or an arrow explains itself, and the table lists every arrow', async () => {
  const chart = await openPage('chart.html');
  await chart.press('State gameOver');
  expect(caption()).toContain('reports the result, once');
  chart.button(/^Arrow.*RESTART/).focus();
  await chart.wait(0);
  expect(caption()).toContain('leaves any phase, and cancels its timer');
  expect(region('Source')).toHaveTextContent("target: '.restarting'");
  await chart.click(chart.button(/^Arrow from restarting.*legal/));
  expect(region('Source')).toHaveTextContent(/isLegal\(positionIn/);
  expect(caption()).toMatch(/^SELECT → selecting.ready A person who moves first need not wait/);
  expect(region('From XState to Svelte')).toHaveTextContent('createSubscriber');
  await chart.click(screen.getAllByText('All transitions')[0]);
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
  const chart = await atNormalSpeed('chart.html');
  await chart.play([1, 1]);
  const entries = log().length;
  await chart.click(arrows()[0]);
  await chart.keys('{ArrowDown}{Enter}');
  expect([lit().at(-1), log().length]).toEqual(['selecting.ready', entries]);
  expect(arrows()[1]).toHaveFocus();
});

test('a press on a possible event sends it and shows its code, and guards show their values', async () => {
  const chart = await atNormalSpeed('chart.html');
  expect(chart.button(/computerToMove.*is false/)).toHaveTextContent('✗');
  await chart.press(/^Arrow from selecting.ready to committing/);
  expect(log()).toHaveLength(1);
  await chart.click(chart.radio('Chart'));
  await chart.click(
    within(chart.button(/^Arrow from selecting to selecting.ready/)).getByText(/legal/),
  );
  expect(screen.getAllByRole('button', { name: /legal.*was last true/ })).toHaveLength(2);
  await chart.press(/^Arrow from selecting.ready to committing/);
  expect(region('Source')).toHaveTextContent("target: '#nim.committing'");
  expect(chart.radio('Chart')).toBeChecked();
  await chart.wait(200);
  expect(chart.button(/computerToMove.*is true/)).toHaveTextContent('✓');
});

test('on arrival, the one green event begins a move', async () => {
  const chart = await openPage('chart.html');
  expect(green()).toEqual(['SELECT']);
  expect(chart.button('Send JUMP')).toBeInTheDocument();
});

test('lines that leave the active states stand out, and a label picks out its line and its target', async () => {
  const chart = await openPage('chart.html');
  const idOf = (name) => chart.button(name).dataset.part;
  const [select, take] = [/^Arrow from selecting to/, /^Arrow from selecting.ready to committing/];
  const picked = () => [
    marked('[data-arrow][data-picked]', 'data-arrow'),
    marked('[data-state][data-picked]', 'data-state'),
  ];
  expect(marked('[data-leads-on]', 'data-arrow')).toEqual([idOf(select)]);
  await chart.user.hover(chart.button(take));
  expect(picked()).toEqual([[idOf(take)], ['committing']]);
  chart.button(select).focus();
  await chart.wait(0);
  expect(picked()).toEqual([[idOf(select)], ['selecting.ready']]);
});

test('the bar of a timer begins again with its wait, and only then', async () => {
  const chart = await openPage('chart.html');
  const bar = () => document.querySelector('.progress');
  await chart.click(chart.restart);
  const seen = [];
  for (const control of [chart.take, chart.restart, chart.radio('Normal')]) {
    const before = bar();
    await chart.click(control);
    seen.push(bar() !== before);
  }
  expect(seen).toEqual([false, true, true]);
});

test('a rewind leaves the address at the newest entry', async () => {
  const chart = await atNormalSpeed('chart.html#machine=lesson&step=beat-perfect');
  await chart.play([3, 2]);
  const address = chart.address();
  expect(address).toContain('moves=2from3');
  await chart.click(arrows(/SLIPPED/)[0]);
  expect(chart.address()).toBe(address);
});

test('How to read it leads to the legend, and leaves the table and its address', async () => {
  const chart = await atNormalSpeed('chart.html');
  await chart.play([1, 1]);
  const before = [chart.rows(), chart.address()];
  await chart.click(screen.getByRole('link', { name: 'How to read it' }));
  expect(screen.getByRole('heading', { name: 'How to read it' })).toHaveFocus();
  expect([chart.rows(), chart.address()]).toEqual(before);
});

test.for(['game', 'study', 'lesson'])(
  'the tour of the %s first says what a state is',
  async (name) => {
    const chart = await openPage(`chart.html#machine=${name}`);
    await chart.press('Tour');
    expect(chart.text(/^A state is/)).toBeVisible();
  },
);

test.for([
  ['rows=9,9,9,9&seats=person,casual&seed=7', [2, 1]],
  ['machine=lesson&step=beat-perfect&seed=7', [1, 1]],
])('from %s, the link of a restarted game shows no PLAN', async ([link, move]) => {
  const chart = await atNormalSpeed(`chart.html#${link}`);
  await chart.play(move);
  await chart.click(chart.restart);
  await chart.wait();
  await chart.play(move);
  const rows = chart.rows();
  await chart.reload();
  expect([chart.rows(), log().filter((line) => line.includes('PLAN'))]).toEqual([rows, []]);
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
  expect(log().filter((row) => row.includes('after lift'))).toHaveLength(moves.length);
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
  const chart = await atNormalSpeed('chart.html');
  await chart.click(chart.radio('Lesson'));
  expect(chart.radio('Lesson')).toHaveFocus();
  await chart.click(chart.radio('Normal'));
  await chart.playToEnd();
  expect(lanes()).toEqual(['course steps.win', 'win solved', 'nim gameOver']);
  expect(log().slice(-2)).toEqual(['nim to win: ENDED, now solved', 'win to course: SOLVED']);
  expect([lit(), region('Context').textContent]).toEqual([
    ['solved'],
    expect.stringContaining('showBundles'),
  ]);
  await chart.press('course steps.win');
  await chart.press('Next');
  expect(chart.address()).toBe('chart.html#machine=lesson&step=copy&lane=course');
  await chart.reload();
  expect(lit()).toEqual(['steps', 'steps.win']);
  expect(chart.button('Start')).toBeVisible();
  expect(used.map((spy) => spy.mock.calls)).toEqual([[], []]);
});

test('a game from a link keeps its seed, so a reload gives the same log @sweep', async () => {
  const chart = await atNormalSpeed('chart.html#rows=9,9,9,9&seats=person,casual&seed=7');
  await chart.play([1, 1], [2, 1]);
  expect(chart.address()).toMatch(/seed=7$/);
  await chart.reload();
  expect(log().filter((line) => line.includes('PLAN'))).toEqual([]);
});

test.each([
  ['9from1', /move 1 cannot be played/],
  ['1from1,1from1,9from2', /move 3 cannot be played/],
  ['1from1,1from1', /^$/],
])('a lesson link with the moves %s says %s', async (moves, notice) => {
  await openPage(`chart.html#machine=lesson&step=beat-perfect&moves=${moves}&seed=1`);
  expect(alerts().join('')).toMatch(notice);
});

test('Lesson opens every step, and so runs each kind of task @sweep', async () => {
  const chart = await openPage('chart.html#machine=lesson');
  const kinds = new Set();
  for (const option of screen.getAllByRole('option')) {
    await chart.user.selectOptions(screen.getByRole('combobox'), option);
    kinds.add(lanes()[1].split(' ')[0]);
  }
  expect([...kinds].sort()).toEqual(['break', 'example', 'questions', 'split', 'spot', 'win']);
});

test('Study table runs with its own buttons, and each machine keeps its log', async () => {
  const chart = await atNormalSpeed('chart.html#machine=study');
  await chart.play([1, 1]);
  await chart.press('Undo');
  expect([chart.rows(), log().at(-1)]).toEqual([[3, 5, 7], 'study to nim: JUMP']);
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
  const chart = await atNormalSpeed('chart.html');
  await chart.move({ row: 0, count: 1 });
  await chart.wait(250);
  await chart.press('Send HOLD');
  expect(chart.take).toHaveAccessibleDescription('It waits for RESUME.');
});

test.for([
  [/^course to win: TAKE/, /flow\/setup.ts.*deliver: sendToTask/],
  [/^nim to win: ENDED/, /game\/child.ts.*announceEnd: sendToParent/],
  [/^win to course: SOLVED/, /win.machine.ts.*announceSolved: sendToCourse/],
  [/^A timer to nim/, /game\/machine.ts.*lift: {/],
  [/^win to nim: start/, /win.machine.ts.*invoke: { id: 'game'/],
])('the arrow %s rewinds, and shows the code that sent it', async ([name, code]) => {
  const chart = await atNormalSpeed('chart.html#machine=lesson');
  await chart.playToEnd();
  await chart.click(arrows(name)[0]);
  expect(chosenEntry()).toContainElement(arrows(name)[0]);
  expect(region('Source')).toHaveTextContent(code);
});

test.for(['game', 'study', 'lesson'])(
  'a rewound %s says once that it is paused @sweep',
  async (machine) => {
    const chart = await atNormalSpeed(`chart.html#machine=${machine}`);
    await chart.play([1, 3]);
    expect(screen.queryByText(/Paused/)).toBeNull();
    await chart.click(arrows(/to nim: TAKE/)[0]);
    expect(chart.text(/Paused/)).toHaveTextContent('Paused. Press Step to go on.');
  },
);

test.for([
  ['#machine=game', ['Restart']],
  ['#machine=study&lane=nim', []],
  ['#machine=lesson&step=beat-perfect', []],
  ['#machine=lesson&step=one-two-three', ['Start']],
  ['#machine=lesson&practice=larger', ['Send SKIP', 'side']],
])('from %s, a reload shows the same table and chart @sweep', async ([link, presses]) => {
  const chart = await atNormalSpeed(`chart.html${link}`);
  for (const name of presses) {
    await chart.press(name !== 'side' ? name : moverWins(chart.rows()) ? 'Go first' : 'Go second');
    await chart.wait();
  }
  await chart.move(bestMove(chart.rows()));
  await chart.wait();
  const shown = () => [
    chart.rows(),
    lanes().at(-1),
    names([region('Chart').querySelector('svg')]),
    alerts(),
  ];
  const before = shown();
  await openPage(chart.address(), { seed: 99 });
  expect(shown()).toEqual(before);
});
