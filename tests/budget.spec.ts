import { gzipSync } from 'node:zlib';
import { expect, PHONE, sweepUnless, test } from './support/fixtures';
import { builtFiles } from './support/host';
import { pageNames } from './support/site';
import { bestMove, Table } from './support/table';

const html = (file) => builtFiles('').get(file).toString();
const gzipped = (text) => gzipSync(text).length;

test('the game page asks for nothing else to play', async ({ page, host, table }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(host.url);
  await table.ready();
  await table.playToEnd();
  expect(asked.filter((url) => !/icon[^/]*$|manifest$/.test(url))).toEqual([host.url]);
});

/** In gzipped kB. */
const CEILINGS = {
  'index.html': 84,
  'learn.html': 149,
  'guide.html': 23,
  'study.html': 149,
  'theory.html': 152,
  'chart.html': 180,
  'embed.html': 149,
};

for (const file of pageNames()) {
  test(`${file}, with any script that it loads, is at most ${CEILINGS[file]} kB gzipped`, () => {
    const [head] = html(file).split('<body');
    const scripts = [...head.matchAll(/<script src="\.\/([\w.]+)/g)].map(([, name]) => name);
    const bytes = [file, ...new Set(scripts)].reduce(
      (total, name) => total + gzipped(html(name)),
      0,
    );
    expect(bytes).toBeLessThanOrEqual(CEILINGS[file] * 1000);
  });
}

test('the table and all of its styles come within the first 14 kB', () => {
  const page = html('index.html');
  const visible = page.slice(0, page.indexOf('</main>'));
  expect(visible).toContain('Row 3, counter 7');
  const rest = page.slice(visible.length).replace(/<script>[^]*<\/script>/, '');
  expect(rest).not.toMatch(/<style>|rel="stylesheet"/);
  expect(gzipped(visible)).toBeLessThanOrEqual(14_000);
});

test.describe(() => {
  test.use(PHONE);
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [1280, 800],
  ]) {
    // In real time, so that every moment of a move is painted.
    test(`nothing shifts through load and a whole game at ${width} px${sweepUnless(width === 390)}`, async ({
      page,
      host,
    }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await page.addInitScript(() => {
        window.shifted = [];
        const note = ({ sources }) => shifted.push(sources.map(({ node }) => node?.textContent));
        new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
          type: 'layout-shift',
        });
      });
      await page.goto(host.url);
      const table = new Table(page);
      await table.ready();
      for (let rows; (rows = await table.rows()).some(Boolean);) {
        await table.move(bestMove(rows));
        await page.locator('[data-phase=selecting], [data-phase=gameOver]').waitFor();
      }
      await expect(page.getByRole('link', { name: 'Review this game' })).toBeVisible();
      expect(await page.evaluate(() => shifted)).toEqual([]);
    });

    test(`the open hint keeps its height through a game, and then shrinks, at ${width} px${sweepUnless(width === 320)}`, async ({
      page,
      game,
    }) => {
      await page.setViewportSize({ width, height });
      await game.toggleHint();
      const heights = new Set();
      async function measure() {
        if ((await game.rows()).some(Boolean)) heights.add((await game.hint.boundingBox()).height);
      }
      for (const first of ['You', 'Computer']) {
        await game.radio('Perfect').check();
        await game.radio(first).check();
        await measure();
        await game.wait();
        await game.playToEnd({ by: 'keyboard', afterEach: measure });
        expect((await game.hint.boundingBox()).height).toBeLessThan(0.6 * [...heights][0]);
      }
      expect(heights.size).toBe(1);
    });
  }
});
