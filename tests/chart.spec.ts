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
      await expectInView(
        page.getByText('the real XState machine'),
        chart.button('State selecting.idle'),
      );
      expect(
        13 * (await page.locator('svg.chart').evaluate((svg) => svg.getScreenCTM().a)),
      ).toBeGreaterThanOrEqual(11);
      await chart.move({ row: 0, count: 1 }, 'touch');
      await expectInView(page.getByText('TAKE was accepted').first());
      await expectNoSidewaysScroll(page);

      await chart.button('Whole chart').tap();
      await expectInView(chart.button('State nim'));
      await chart.button('Whole chart').tap();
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
    for (const panel of ['Context', 'Log', 'Chart', 'Source']) {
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

test('a chosen part stays in view through a zoom, and a drag pans without selecting', async ({
  page,
  chart,
}) => {
  await page.setViewportSize({ width: 700, height: 500 });
  const part = chart.button('State gameOver');
  await page.keyboard.press('Tab');
  await part.focus();
  for (let zooms = 0; zooms < 2; zooms++) {
    await chart.button('Whole chart').click();
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  const { x, y, width } = await part.boundingBox();
  await page.mouse.move(x + width / 2, y - 150);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y - 50, { steps: 3 });
  await page.mouse.up();
  expect((await part.boundingBox()).y).toBeCloseTo(y + 100, 0);
  expect(await page.evaluate(() => `${getSelection()}`)).toBe('');
  await expect(chart.radio('Chart')).toBeChecked();
});

test('at 1366x650 Source has room for a dozen lines @sweep', async ({ page, chart }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const source = page.getByRole('region', { name: 'Source' });
  await expect(source).toBeInViewport({ ratio: 0.99 });
  await expect(chart.take).toBeInViewport({ ratio: 0.99 });
  expect((await source.boundingBox()).height).toBeGreaterThan(280);
});

test('on a phone, a wide chart opens at its middle, and one press shows it whole @sweep', async ({
  page,
  chart,
}) => {
  await page.setViewportSize(PHONE.viewport);
  const drawing = page.getByRole('img', { name: 'State chart of course' });
  const middle = async () => {
    const { x, width } = await drawing.boundingBox();
    return Math.abs(x + width / 2 - PHONE.viewport.width / 2);
  };
  await expect.poll(middle).toBeLessThan(4);
  expect((await drawing.boundingBox()).width).toBeGreaterThan(PHONE.viewport.width);
  await chart.button('Whole chart of course').click();
  expect((await drawing.boundingBox()).width).toBeLessThan(PHONE.viewport.width);
});
