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
    await table.radio('Normal').check();
    await use(table);
  },
});

const named = (locator, attribute) => () =>
  locator.evaluateAll((all, attribute) => all.map((one) => one.getAttribute(attribute)), attribute);
const expectLit = (page, ...states) =>
  expect.poll(named(page.locator('[data-state][aria-current=true]'), 'data-state')).toEqual(states);
const WHOLE = { ratio: 0.99 };
const state = (page, name) => page.locator(`g[data-state="${name}"]`);
/** The size of the chart's smallest text, and whether any of the chart is cut off or under a button. */
const measure = (page) =>
  page.locator('svg.chart').evaluate((svg) => {
    const [box, pane] = [svg, svg.parentElement].map((one) => one.getBoundingClientRect());
    const meets = (b) =>
      b.left < box.right && box.left < b.right && b.top < box.bottom && box.top < b.bottom;
    return {
      readable: 13 * svg.getScreenCTM().a >= 11,
      whole:
        box.width <= pane.width + 1 && box.height <= pane.height + 1 && box.bottom <= innerHeight,
      covered: [...document.querySelectorAll('button')].some((button) =>
        meets(button.getBoundingClientRect()),
      ),
    };
  });
const READS_WELL = { readable: true, whole: true, covered: false };
const log = (page) => page.getByRole('list', { name: 'Event log' }).getByRole('listitem');

test('the chart and its table are accessible, and slow motion shows a delay’s progress', async ({
  page,
  chart,
}) => {
  await page
    .getByRole('button', { name: /^Arrow from restarting.*legal/ })
    .first()
    .click();
  await page.locator('summary').last().click();
  await expectAccessible(page);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await chart.radio('Slow motion').check();
  await chart.restart.click();
  await chart.wait(800);
  await expect(page.locator('.progress')).toHaveCSS('animation-duration', '1.6s');

  await chart.wait(800);
  await chart.move({ row: 2, count: 7 });
  await expectLit(page, 'committing');
  const pebble = chart.counter(3, 1).locator('span');
  await expect(pebble).toHaveCSS('animation-play-state', 'paused');
  await expect(pebble).toHaveCSS('opacity', '1');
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
      await expectInView(chart.radio('Pause'), chart.button('State selecting, in idle'));
      if (width === 390) await expect.poll(() => measure(page)).toEqual(READS_WELL);
      await chart.move({ row: 0, count: 1 }, 'touch');
      await expectNoSidewaysScroll(page);
      await chart.button('Step').tap();
      await expectLit(page, 'computerThinking', 'computerThinking.pausing');
      await chart.button('State computerThinking, in pausing').tap();
      await expect(state(page, 'computerThinking.pausing')).toBeInViewport(WHOLE);
      await state(page, 'computerThinking.pausing').tap();
      await expect(page.getByRole('dialog')).toContainText('A short pause');
      await chart.button('Close').tap();
      await chart.radio('Source').check();
      await expectInView(page.getByText(/^src\/lib\/game\/machine.ts:/));
      await expect(page.getByRole('region', { name: 'Source' }).locator('pre')).toBeInViewport();

      await chart.radio('Log').check();
      await log(page).first().getByRole('button').tap();
      await expectInView(log(page).first());
      await chart.expectRows([3, 5, 7]);
    });
  }

  test('the one green event begins a move, and no drawing is cropped @sweep', async ({
    page,
    chart,
  }) => {
    await page.locator('[data-open]').tap();
    await chart.expectSelected(1, [3]);
    for (const name of ['Study table', 'Lesson']) {
      await chart.radio(name).check();
      await expect.poll(() => measure(page)).toMatchObject({ whole: true });
    }
  });

  test('Detail opens over any panel @sweep', async ({ page, chart }) => {
    await chart.radio('Log').check();
    await chart.button('Detail').tap();
    await expect(state(page, 'selecting.idle')).toBeInViewport(WHOLE);
  });

  test('the tour shows the panel of each step, and can be left @sweep', async ({ page, chart }) => {
    await chart.button('Tour').tap();
    for (const panel of ['Chart', 'Chart', 'Context', 'Log', 'Chart', 'Chart', 'Source']) {
      await expect(chart.radio(panel)).toBeChecked();
      await expect(chart.button('Step')).toBeInViewport(WHOLE);
      await chart.wait();
      await page.getByRole('button', { name: /^Next/ }).tap();
    }
    await expect(log(page).last()).toContainText('Computer took');
    await expect(log(page).last()).toBeInViewport();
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

// The narrower one has room for a scroll bar.
for (const width of [1366, 1349]) {
  test(`${width}x650 shows the whole chart and the table, and the chart is one Tab stop${sweepUnless(width === 1366)}`, async ({
    page,
    chart,
  }) => {
    await page.setViewportSize({ width, height: 650 });
    await expect(state(page, 'computerThinking.waiting')).toBeInViewport(WHOLE);
    expect(await measure(page)).toEqual(READS_WELL);
    expect((await page.locator('svg.chart').boundingBox()).width).toBeGreaterThan(0.55 * width);
    await expect(chart.radio('Log')).toBeChecked();
    await expect(page.getByRole('region', { name: /^(Context|Source)$/ })).toHaveCount(0);
    for (const part of [
      page.getByText('Nothing is selected, so Take does nothing.').first(),
      page.getByRole('link', { name: 'How to read it' }),
      chart.counter(3, 7),
      chart.take,
      chart.radio('Pause'),
      chart.button('Step'),
      chart.button('Back'),
      log(page),
    ])
      await expect(part).toBeInViewport(WHOLE);
    await chart.button('Detail').focus();
    await page.keyboard.press('Tab');
    await expect(chart.button('State selecting.idle')).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await expect(chart.button('State selecting.ready')).toBeFocused();
    await page.keyboard.press('Tab');
    await expect(chart.radio('Normal')).toBeFocused();
    await chart.radio('Context').check();
    await chart.playToEnd({
      afterEach: async () => {
        for (const mark of await page.locator('mark').all())
          await expect(mark).toBeInViewport(WHOLE);
      },
    });

    await chart.radio('Study table').check();
    await expect(page.locator('g[data-state]')).toHaveCount(14);
    await expect.poll(() => measure(page)).toEqual(READS_WELL);
    const top = (await page.locator('svg.chart').boundingBox()).y;

    await chart.radio('Lesson').check();
    await chart.radio('Normal').check();
    await chart.playToEnd();
    for (const name of [/: ENDED/, /: SOLVED/])
      await expect(page.getByRole('button', { name }).last()).toBeInViewport(WHOLE);

    await page.evaluate(() => (location.hash = `#machine=study&rows=${Array(8).fill(31)}`));
    await chart.expectRows(Array(8).fill(31));
    expect((await page.locator('svg.chart').boundingBox()).y).toBe(top);
  });
}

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

test('the log follows Step, and each press, and only a timer leaves a scrolled log alone @sweep', async ({
  page,
  chart,
}) => {
  await chart.playToEnd();
  await log(page).first().getByRole('button').click();
  for (let step = 0; step < 12; step++) await chart.button('Step').click();
  await expect(page.locator('[data-entry][aria-current]')).toBeInViewport(WHOLE);
  await chart.radio('Normal').check();
  await chart.restart.click();
  const row = page.locator('[data-entry="10"]');
  await row.evaluate((row) => (row.parentElement.scrollTop = row.offsetTop));
  const { y } = await row.boundingBox();
  const entries = await log(page).count();
  await chart.wait();
  await expect(log(page)).toHaveCount(entries + 1);
  expect((await row.boundingBox()).y).toBeCloseTo(y, -0.5);
  await chart.restart.click();
  await expect(log(page).last()).toBeInViewport(WHOLE);
  // A rewind is no scroll, so the log follows what comes after one.
  await log(page).nth(4).getByRole('button').click();
  await chart.restart.click();
  await expect(log(page).last()).toBeInViewport(WHOLE);
});

test('a large chart opens on its top level, and a drag pans its detail @sweep', async ({
  page,
  chart,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await chart.radio('Lesson').check();
  for (const name of ['course steps.win', 'win playing']) {
    await chart.button(name).click();
    await expect.poll(() => measure(page)).toEqual(READS_WELL);
  }
  await expectAccessible(page);
  await chart.button('course steps.win').click();
  await chart.button('State test').getByText('test').click();
  expect((await page.getByRole('dialog').boundingBox()).width).toBeGreaterThan(1340);
  const part = state(page, 'test.resuming');
  await expect(part).toBeInViewport(WHOLE);
  const { x, y, width } = await part.boundingBox();
  await page.mouse.move(x + width / 2, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 110, { steps: 3 });
  await page.mouse.up();
  expect((await part.boundingBox()).y).toBeCloseTo(y + 100, 0);
  const panned = await part.boundingBox();
  await page.setViewportSize({ width: 1200, height: 600 });
  await chart.wait();
  expect(await part.boundingBox()).toEqual(panned);
  expect(await page.evaluate(() => `${getSelection()}`)).toBe('');
});

test('a lane’s head breaks no word @sweep', async ({ page, host, table }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${host.url}chart.html#machine=lesson&step=copy`);
  await table.ready();
  await table.radio('Log').check();
  const linesOfWord = await table.button('win waitingForStart').evaluate((head) => {
    const text = head.lastElementChild.firstChild;
    const word = new Range();
    word.setStart(text, 0);
    word.setEnd(text, 'waitingForStart'.length);
    return new Set([...word.getClientRects()].map(({ top }) => top)).size;
  });
  expect(linesOfWord).toBe(1);
});
