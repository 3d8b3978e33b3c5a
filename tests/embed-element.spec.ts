import { gzipSync } from 'node:zlib';
import { framedTable, heard, openHost } from './support/embedding';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  sweepUnless,
  test,
} from './support/fixtures';
import { goOffline, NETWORK_ERRORS } from './support/site';

test.use({ serviceWorkers: 'allow' });

const snippet = (host) => `<script src="${host.url}embed.js"></script><nim-game></nim-game>`;

test('embed.js is under 2 kB gzipped', ({ host }) => {
  expect(gzipSync(host.files.get('/a/b/embed.js')).length).toBeLessThan(2000);
});

test('two instances share nothing, and each result comes from its own element @sweep', async ({
  page,
  hosts,
  host,
  table,
}) => {
  await openHost(page, hosts, snippet(host) + snippet(host));
  await page.evaluate(() => {
    window.results = [];
    const games = [...document.querySelectorAll('nim-game')];
    addEventListener('nim-result', ({ target, detail }) =>
      results.push([games.indexOf(target), detail]),
    );
    postMessage({ protocol: 'nim', version: 1, type: 'result', outcome: 'forged' }, '*');
  });
  const [first, second] = [await framedTable(table.page, 0), await framedTable(page, 1)];
  await expect(page.getByTitle('Nim').first()).toHaveAttribute(
    'sandbox',
    'allow-scripts allow-popups allow-popups-to-escape-sandbox',
  );
  await second.playToEnd();
  await first.expectRows([3, 5, 7]);
  await expect
    .poll(() => page.evaluate(() => results))
    .toEqual([
      [
        1,
        {
          gameId: expect.any(String),
          outcome: 'win',
          moves: expect.any(Number),
          opponent: 'casual',
        },
      ],
    ]);

  await page
    .locator('nim-game')
    .last()
    .evaluate((game) => (game.remove(), document.body.append(game)));
  await second.expectRows([3, 5, 7]);
  await expect
    .poll(async () => new Set((await heard(page, 'connected')).map((m) => m.connectionId)).size)
    .toBe(3);
});

test('the frame fits its content at any width, with no resize loop @sweep', async ({
  page,
  hosts,
  host,
}) => {
  await openHost(page, hosts, snippet(host));
  const game = await framedTable(page);
  const spare = () =>
    game.root.evaluate(
      () => innerHeight - Math.ceil(document.documentElement.getBoundingClientRect().height),
    );
  for (const width of [340, 620, 900]) {
    await page.setViewportSize({ width, height: 1400 });
    await game.toggleHint();
    await expect.poll(spare).toBe(0);
  }
  // A loop needs content that follows the frame's height. No height may change it.
  const reported = await heard(page, 'resize');
  for (const height of [200, 450, 600, 2000]) {
    await page
      .locator('iframe')
      .evaluate((frame, height) => (frame.style.height = `${height}px`), height);
    await expect.poll(spare).toBe(height - reported.at(-1).height);
  }
  expect(await heard(page, 'resize')).toEqual(reported);
});

test('Install opens the standalone game, unless the host cancels', async ({
  page,
  context,
  hosts,
  host,
}) => {
  await openHost(page, hosts, snippet(host));
  const game = await framedTable(page);
  await expect.poll(() => heard(page, 'resize')).not.toEqual([]);
  await page.evaluate(() =>
    addEventListener('nim-install', (event) => event.preventDefault(), { once: true }),
  );
  await game.button('Install').click();
  await expect.poll(() => heard(page, 'install-request')).toHaveLength(1);
  const [tab] = await Promise.all([context.waitForEvent('page'), game.button('Install').click()]);
  await expect(tab).toHaveURL(`${host.url}index.html`);
  expect(context.pages()).toHaveLength(2);
});

test('embed.html shows its own snippet, and logs what its games report @sweep', async ({
  page,
  host,
  table,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${host.url}guide.html`);
  await page.getByRole('link', { name: 'Embedding' }).click();
  await expect(page.locator('pre').first()).toContainText(
    `<script src="${host.url}embed.js"></script>`,
  );
  await (await framedTable(table.page, 1)).playToEnd();
  await expect(page.getByRole('log')).toHaveText(
    /^Whole game, nim-result: win in \d+ moves against casual \(gameId [\d-]+\)$/,
  );
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test.describe(() => {
  test.use({ expectedErrors: NETWORK_ERRORS });
  test('embed.html’s games play offline @sweep', async ({ page, host, table }) => {
    await goOffline(page, host);
    await page.goto(`${host.url}embed.html`);
    await (await framedTable(table.page)).playToEnd();
    await expect(page.getByRole('log')).toContainText('Compact game, nim-result: win');
  });
});

const paper = (game) => game.scope.locator('html');
const [LIGHT, DARK] = ['rgb(247, 241, 230)', 'rgb(23, 29, 36)'];

test('theme fixes light or dark, and a change keeps the game', async ({ page, hosts, host }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openHost(page, hosts, snippet(host).replace('<nim-game', '<nim-game theme="light"'));
  const game = await framedTable(page);
  await expect(paper(game)).toHaveCSS('background-color', LIGHT);
  await game.counter(1, 3).click();
  await page.locator('nim-game').evaluate((element) => element.setAttribute('theme', 'dark'));
  await expect(paper(game)).toHaveCSS('background-color', DARK);
  await game.expectSelected(1, [3]);
});

test('the page’s plain iframe is light, and needs no scrollbar @sweep', async ({
  page,
  hosts,
  host,
  table,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${host.url}embed.html`);
  const code = page.locator('pre', { hasText: `<iframe src="${host.url}` });
  await openHost(page, hosts, (await code.textContent()).split('\n')[0]);
  const game = await framedTable(table.page);
  await expect(paper(game)).toHaveCSS('background-color', LIGHT);
  await game.toggleHint();
  await game.playToEnd();
  for (const width of [316, 390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await paper(game).evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
  }
});

for (const [at, way] of ['element', 'iframe'].entries()) {
  test(`the page’s ${way} snippet, pasted twice, reports a result once${sweepUnless(way === 'element')}`, async ({
    page,
    hosts,
    host,
    table,
  }) => {
    await page.goto(`${host.url}embed.html`);
    const code = await page.locator('pre', { hasText: host.url }).nth(at).textContent();
    const logged = [];
    page.on('console', (message) => message.type() === 'log' && logged.push(message.text()));
    await openHost(page, hosts, code + code);
    await (await framedTable(table.page)).playToEnd();
    await expect.poll(() => logged).not.toEqual([]);
    await page.evaluate(() => console.log('end'));
    await expect.poll(() => logged).toEqual([expect.stringMatching(/^win \d+ casual$/), 'end']);
  });
}

test('the element fills a parent that centres its children @sweep', async ({
  page,
  hosts,
  host,
}) => {
  const parents = [
    'display:grid;place-items:center',
    'display:grid;place-content:center',
    'display:flex;justify-content:center',
    'display:flex;flex-direction:column;align-items:center',
  ];
  const games = parents.map(
    (style) => `<div style="width:600px;${style}"><nim-game></nim-game></div>`,
  );
  await openHost(page, hosts, `<script src="${host.url}embed.js"></script>${games.join('')}`);
  const widths = await page
    .locator('iframe')
    .evaluateAll((all) => all.map((one) => one.offsetWidth));
  expect(widths).toEqual([600, 600, 600, 600]);
});

test('in a flex row, the element leaves its neighbours their width @sweep', async ({
  page,
  hosts,
  host,
}) => {
  const row = `<p style="width:200px">Beside</p><nim-game></nim-game>`;
  await openHost(
    page,
    hosts,
    `<script src="${host.url}embed.js"></script><div style="display:flex;width:700px">${row}</div>`,
  );
  expect((await page.getByText('Beside').boundingBox()).width).toBe(200);
  expect((await page.locator('iframe').boundingBox()).width).toBe(500);
});

test('the compact game fits 640 px in a 680 px column, and links only to the guide', async ({
  page,
  hosts,
  host,
  table,
}) => {
  await openHost(
    page,
    hosts,
    `<div style="width:680px">${snippet(host).replace('<nim-game', '<nim-game compact')}</div>`,
  );
  const game = await framedTable(table.page);
  await expect(page.locator('iframe')).toHaveAttribute('src', /index\.html\?compact$/);
  await game.toggleHint();
  await game.counter(1, 1).click();
  for (const part of [game.take, game.restart, game.radio('Perfect')])
    await expect(part).toBeVisible();
  await expect(game.scope.getByRole('link')).toHaveText(['Guide']);
  expect((await paper(game).boundingBox()).height).toBeLessThanOrEqual(640);
  await page.locator('nim-game').evaluate((element) => element.removeAttribute('compact'));
  await expect(game.button('Install')).toBeVisible();
  await game.expectSelected(1, [1, 2, 3]);
});

test('opening the hint moves neither the host nor the game, and a pull is left to the host', async ({
  page,
  hosts,
  host,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(host.url);
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
  await openHost(
    page,
    hosts,
    `<script src="${host.url}embed.js"></script><p style="height:120px"></p><nim-game compact></nim-game><p style="height:900px"></p>`,
  );
  const game = await framedTable(page);
  const root = game.scope.locator('html');
  await expect(root).toHaveCSS('overscroll-behavior-y', 'auto');
  await game.toggleHint();
  await expect(game.text('Show the working')).toBeVisible();
  await expect
    .poll(() => root.evaluate((root) => root.scrollHeight - root.clientHeight + scrollY))
    .toBe(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
