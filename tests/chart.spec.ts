import { readFileSync } from 'node:fs';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test as base,
} from './support/fixtures';
import { goOffline, NETWORK_ERRORS } from './support/site';
import { bestMove } from './support/table';

const test = base.extend({
  chart: async ({ page, host, table }, use) => {
    await page.goto(`${host.url}chart.html`);
    await table.ready();
    await use(table);
  },
});

const named = (locator, attribute) => () =>
  locator.evaluateAll((all, attribute) => all.map((one) => one.getAttribute(attribute)), attribute);
const expectLit = (page, ...states) =>
  expect.poll(named(page.locator('[data-state][aria-current=true]'), 'data-state')).toEqual(states);
const path = (page) => named(page.locator('[data-taken]'), 'aria-label')();
const log = (page) => page.getByRole('list', { name: 'Event log' }).getByRole('listitem');

test('stepping through a game lights each phase, and the path just taken', async ({
  page,
  chart,
}) => {
  const step = () => chart.button('Step').click();
  await chart.radio('Pause').check();
  await chart.restart.click();
  await chart.wait(5000);
  await expectLit(page, 'restarting');
  await step();
  await expectLit(page, 'selecting', 'selecting.idle');
  await chart.counter(1, 3).click();
  await expectLit(page, 'selecting', 'selecting.ready');
  await expect(page.getByRole('region', { name: 'Context' })).toContainText(
    /3\/5\/7.*1 from row 1.*You.*Casual/,
  );
  await chart.take.click();
  await expectLit(page, 'committing');
  await step();
  await expectLit(page, 'computerThinking', 'computerThinking.pausing');
  expect(await path(page)).toEqual([
    'Arrow from nextTurn to computerThinking: [computerToMove]',
    'Arrow from committing to nextTurn: after lift 200 ms / apply',
  ]);
  for (let phase; (phase = await chart.root.getAttribute('data-phase')) !== 'gameOver';) {
    await (phase === 'selecting' ? chart.move(bestMove(await chart.rows())) : step());
  }
  await expectLit(page, 'gameOver');
  expect(await path(page)).toContain('Arrow from nextTurn to gameOver: [tableEmpty]');
});

test('slow motion stretches a delay and shows its progress', async ({ page, chart }) => {
  await chart.radio('Slow motion').check();
  await chart.restart.click();
  await chart.wait(800);
  await expectLit(page, 'restarting');
  const [done, whole] = await named(page.locator('.progress, .timer'), 'width')();
  expect(done / whole).toBeCloseTo(0.5, 1);
  await chart.radio('Normal').check();
  await chart.wait(150);
  await expectLit(page, 'selecting', 'selecting.idle');
});

test('the log tells of ignored events and cancelled timers, and is bounded', async ({
  page,
  chart,
}) => {
  await chart.take.click({ force: true });
  await chart.move({ row: 1, count: 1 });
  await chart.wait(300);
  await chart.restart.click();
  await expect(log(page)).toHaveText([
    'RESTART cancelled the think timer. Now in restarting.',
    'Time ran out on the lift timer. Counters remain, and the turn is the computer’s. Now in computerThinking.pausing.',
    'TAKE was accepted. Now in committing.',
    'SELECT (1 from row 2) was accepted. Now in selecting.ready.',
    'TAKE was ignored in selecting.idle.',
    'Started in selecting.idle.',
  ]);
  for (let press = 0; press < 30; press++) await page.keyboard.press('1');
  await expect(log(page)).toHaveCount(30);
});

test('a state or an arrow explains itself, and the table lists every arrow', async ({
  page,
  chart,
}) => {
  const caption = page.locator('figcaption');
  await chart.button('State gameOver').click();
  await expect(caption).toContainText('reports the result, once');
  await page.getByRole('button', { name: /RESTART/ }).focus();
  await expect(caption).toContainText('leaves any phase, and cancels its timer');
  await expect(
    page.getByRole('table', { name: 'All transitions' }).getByRole('rowheader'),
  ).toHaveCount(await page.getByRole('button', { name: /^Arrow/ }).count());
  await expectAccessible(page);
});

test('no label overlaps a label or a foreign box, and no arrow crosses either', async ({
  page,
  chart,
}) => {
  await chart.ready();
  const faults = await page.locator('svg.chart').evaluate((svg) => {
    const meet = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    const holds = (a, b) =>
      a.x <= b.x &&
      a.y <= b.y &&
      a.x + a.width >= b.x + b.width &&
      a.y + a.height >= b.y + b.height;
    const all = (selector) =>
      [...svg.querySelectorAll(selector)].map((node) => ({
        node,
        box: node.getBBox(),
        part: node.parentNode,
      }));
    const [labels, boxes] = [all('text'), all('.state rect')];
    const leaves = all('.state:not(.compound) rect');
    const faults = [];
    for (const { node, box, part } of labels) {
      const others = [...labels, ...leaves].filter((other) => other.part !== part);
      if (others.some((other) => meet(box, other.box))) faults.push(`${node.textContent} overlaps`);
      if (boxes.some((other) => meet(box, other.box) && !holds(other.box, box))) {
        faults.push(`${node.textContent} crosses a border`);
      }
    }
    for (const { node, part } of all('.arrow')) {
      for (let along = 3; along < node.getTotalLength() - 3; along += 2) {
        const { x, y } = node.getPointAtLength(along);
        const hit = [...labels, ...leaves].find(
          (other) => other.part !== part && meet({ x, y, width: 0, height: 0 }, other.box),
        );
        if (hit) faults.push(`${part.ariaLabel} runs through ${hit.part.ariaLabel}`);
      }
    }
    return labels.length > 0 ? [...new Set(faults)] : ['no labels'];
  });
  expect(faults).toEqual([]);
});

test.describe(() => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });
  test('on a phone the lit state, the table and Step share the screen', async ({ page, chart }) => {
    await page.getByRole('figure').evaluate((figure) => figure.scrollIntoView());
    await chart.move({ row: 0, count: 1 }, 'touch');
    for (const part of [
      chart.button('State committing'),
      chart.counter(3, 7),
      chart.take,
      chart.button('Step'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expectNoSidewaysScroll(page);
  });
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test('the chart shows without JavaScript', async ({ page, host }) => {
    await page.goto(`${host.url}chart.html`);
    await expect(page.locator('[data-state=computerThinking]')).toBeVisible();
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow', expectedErrors: NETWORK_ERRORS });
  test('offline under a path, it plays and downloads the README’s chart', async ({
    page,
    host,
    table,
  }) => {
    await goOffline(page, host);
    await page.goto(`${host.url}chart.html`);
    await table.ready();
    await table.move({ row: 0, count: 1 });
    await expectLit(page, 'committing');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      table.text('Download the SVG').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(
      readFileSync('docs/chart.svg', 'utf8'),
    );
  });
});
