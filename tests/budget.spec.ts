import { gzipSync } from 'node:zlib';
import { expect, PHONE, test } from './support/fixtures';
import { builtFiles } from './support/host';

const html = (file) => builtFiles('').get(file).toString();
const gzipped = (text) => gzipSync(text).length;

test('the game page is at most 56 kB gzipped, and asks for nothing else to play', async ({
  page,
  host,
  table,
}) => {
  expect(gzipped(html('index.html'))).toBeLessThanOrEqual(56_000);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(host.url);
  await table.ready();
  await table.playToEnd();
  expect(asked.filter((url) => !/icon[^/]*$|manifest$/.test(url))).toEqual([host.url]);
});

test('the table and all of its styles come within the first 14 kB', () => {
  const page = html('index.html');
  const visible = page.slice(0, page.indexOf('</main>'));
  expect(visible).toContain('Row 3, counter 7');
  expect(page.slice(visible.length)).not.toMatch(/<style>|rel="stylesheet"/);
  expect(gzipped(visible)).toBeLessThanOrEqual(14_000);
});

test.describe(() => {
  test.use(PHONE);
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [1280, 800],
  ]) {
    test(`nothing shifts through load and a whole game at ${width} px`, async ({
      page,
      host,
      table,
    }) => {
      await page.setViewportSize({ width, height });
      await page.goto(host.url);
      await table.ready();
      await table.toggleHint();
      const places = () =>
        page
          .locator('.tray, .take, details, h2, footer')
          .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().top + scrollY));
      const before = await places();
      await table.playToEnd({
        by: 'keyboard',
        afterEach: async () => expect(await places()).toEqual(before),
      });
    });
  }
});
