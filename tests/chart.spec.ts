import { readFileSync } from 'node:fs';
import {
  alerts,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test as base,
} from './support/fixtures';
import { framedTable, openHost } from './support/embedding';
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
    /rows:.\[3, 5, 7\].*"person", "casual".*selection.\{row:.0, count:.1\} changed/s,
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
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await chart.radio('Slow motion').check();
  await chart.restart.click();
  await chart.wait(800);
  await expectLit(page, 'restarting');
  await expect(page.locator('.progress')).toHaveCSS('animation-duration', '1.6s');
  await chart.wait(800);
  await expectLit(page, 'selecting', 'selecting.idle');
});

test('the log hears a refused press and a refused key, but no key for a missing row', async ({
  page,
  chart,
}) => {
  await chart.take.click({ force: true });
  await chart.play([1, 3]);
  for (const key of '91') await page.keyboard.press(key);
  await expect(log(page)).toContainText([
    'SELECT (1 from row 1) refused by [legal]: row 1 is empty.',
    'TAKE has no arrow in selecting.idle.',
  ]);
  await expect(log(page).filter({ hasText: 'row 9' })).toHaveCount(0);
});

test('a log entry rewinds chart, table and context, and play can go on from there', async ({
  page,
  chart,
}) => {
  await chart.playToEnd({ by: 'keyboard' });
  await expect(log(page).last()).toHaveText('Started in selecting.idle.');
  await log(page).filter({ hasText: 'TAKE' }).last().getByRole('button').click();
  await chart.wait();
  await expectLit(page, 'committing');
  await expect(chart.radio('Pause')).toBeChecked();
  await expect(page.getByRole('region', { name: 'Context' })).toContainText('moves []');
  await chart.button('Step').click();
  await chart.expectRows([2, 5, 7]);
  await expect(page.getByRole('region', { name: /^Derived/ })).toContainText('[2, 5, 7]');

  await expect(page.locator('[data-open]').filter({ hasText: 'HOLD' })).toHaveCount(1);
  await expect(chart.button('Send RESUME, which would be refused')).toBeVisible();
  await chart.button('Send HOLD').click();
  await expectLit(page, 'computerThinking', 'computerThinking.waiting');
  await expect(log(page)).toHaveCount(5);
  await log(page).last().getByRole('button').press('Enter');
  await page.keyboard.press('1');
  await expect(chart.take).toBeFocused();
});

test('a state or an arrow explains itself, and the table lists every arrow', async ({
  page,
  chart,
}) => {
  const caption = page.locator('figcaption');
  await chart.button('State gameOver').click();
  await expect(caption).toContainText('reports the result, once');
  await page.getByRole('button', { name: /^Arrow.*RESTART/ }).focus();
  await expect(caption).toContainText('leaves any phase, and cancels its timer');
  const source = page.getByRole('region', { name: 'Source' });
  await expect(source).toContainText("target: '.restarting'");
  await chart.button('guard legal').first().click();
  await expect(source).toContainText(/the rules allow.*isLegal\(positionIn/s);
  await expect(page.getByRole('region', { name: 'From XState to Svelte' })).toContainText(
    'createSubscriber',
  );
  await page.locator('summary').click();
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
        // A guard or an action follows its owner's group.
        part:
          node.closest('g') ??
          [...svg.querySelectorAll(':scope > g')].findLast(
            (group) => group.compareDocumentPosition(node) & 4,
          ),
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
  test.use(PHONE);
  for (const [width, height] of [
    [390, 664],
    [320, 568],
    [844, 390],
  ]) {
    test(`at ${width}x${height} each panel shares the screen with the table`, async ({
      page,
      chart,
    }) => {
      await page.setViewportSize({ width, height });
      const expectInView = async (...parts) => {
        for (const part of [...parts, chart.counter(1, 1), chart.take, chart.button('Step')])
          await expect(part).toBeInViewport({ ratio: 0.99 });
      };
      await expectInView(page.getByText('the real XState machine'), chart.button('State nim'));
      await chart.move({ row: 0, count: 1 }, 'touch');
      await expectInView(page.getByText('TAKE was accepted').first());
      await expectNoSidewaysScroll(page);

      await chart.button('Whole chart').tap();
      expect(await page.locator('svg.chart').evaluate((svg) => svg.getScreenCTM().a)).toBe(1);
      await chart.button('Step').tap();
      await expectInView(chart.button('State computerThinking.pausing'));
      await chart.button('State computerThinking.pausing').tap();
      await expectInView(page.getByText(/^src\/lib\/game\/machine.ts:/));
      await expect(page.getByRole('region', { name: 'Source' }).locator('pre')).toBeInViewport();

      await chart.radio('Log').check();
      await log(page).last().getByRole('button').tap();
      await expectInView(log(page).last());
      await chart.expectRows([3, 5, 7]);
    });
  }

  test('the tour shows the panel of each step, and can be left', async ({ page, chart }) => {
    await chart.button('Tour').tap();
    for (const panel of ['Context', 'Chart', 'Source']) {
      await expect(chart.radio(panel)).toBeChecked();
      await page.getByRole('button', { name: /^Next/ }).tap();
    }
    await expect(log(page).first()).toContainText('TAKE has no arrow');
    await expect(log(page).first()).toBeInViewport();
    await expectAccessible(page);
    await chart.button('Leave').tap();
    await chart.wait();
    await chart.expectPhase('selecting');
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
      readFileSync('docs/charts/nim.svg', 'utf8'),
    );
  });
});

test('a desktop sees it all at once, and the chart is one Tab stop', async ({ page, chart }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const part of [
    chart.button('State nim'),
    page.locator('figcaption'),
    chart.counter(3, 7),
    chart.take,
    log(page),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await chart.button('Whole chart').focus();
  await page.keyboard.press('Tab');
  await expect(chart.button('State selecting.idle')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(chart.button('State selecting.ready')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(chart.counter(1, 1)).toBeFocused();
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource|Blocked opening/ });
  test('a download that fails says so', async ({ page, hosts, host, chart }) => {
    for (const intercept of [
      ({ response }) => response.end('<h1>Not here</h1>'),
      ({ response }) => response.destroy(),
    ]) {
      await page.reload();
      await chart.ready();
      host.intercept = (request) => request.path.endsWith('chart.svg') && intercept(request);
      await chart.text('Download the SVG').click();
      await expect(alerts(page)).toContainText('The download failed');
    }
    await openHost(
      page,
      hosts,
      `<iframe sandbox="allow-scripts" src="${host.url}chart.html" width="900" height="700"></iframe>`,
    );
    const framed = await framedTable(page);
    await framed.text('Download the SVG').click();
    await expect(alerts(framed.scope)).toContainText('allows no download');
  });
});

test('the log keeps its current entry in view, and the other charts are drawn', async ({
  page,
  chart,
}) => {
  await chart.playToEnd();
  await log(page).last().getByRole('button').click();
  for (let step = 0; step < 12; step++) await chart.button('Step').click();
  await expect(log(page).locator('[aria-current]')).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole('heading', { name: 'Move 2' })).toHaveCount(1);
  for (const id of ['course', 'win', 'questions', 'study']) {
    const drawing = page.getByRole('img', { name: `State chart of ${id}` });
    await drawing.evaluate((image) => image.scrollIntoView());
    await expect.poll(() => drawing.evaluate((image) => image.naturalWidth)).toBeGreaterThan(200);
  }
});
