import { readFileSync } from 'node:fs';
import {
  alerts,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  sweepUnless,
  test as base,
} from './support/fixtures';
import { framedTable, openHost } from './support/embedding';
import { goOffline, NETWORK_ERRORS } from './support/site';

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
const log = (page) => page.getByRole('list', { name: 'Event log' }).getByRole('listitem');

test('the chart and its table are accessible, and slow motion shows a delay’s progress', async ({
  page,
  chart,
}) => {
  await chart.button('guard legal').first().click();
  await page.locator('summary').click();
  await expectAccessible(page);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await chart.radio('Slow motion').check();
  await chart.restart.click();
  await chart.wait(800);
  await expect(page.locator('.progress')).toHaveCSS('animation-duration', '1.6s');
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
    test(`at ${width}x${height} each panel shares the screen with the table${sweepUnless(width === 390)}`, async ({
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
  test.use({ expectedErrors: /Blocked opening/ });
  test('in a sandbox, the download says that it is not allowed @sweep', async ({
    page,
    hosts,
    host,
  }) => {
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

test('the log keeps its current entry in view, and the other charts are drawn @sweep', async ({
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
