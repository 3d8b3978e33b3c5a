import { readFileSync } from 'node:fs';
import { expect, sweepUnless, test } from './support/fixtures';
import { builtFiles } from './support/host';
import { expectPlayable, NETWORK_ERRORS, offlineLine } from './support/site';

test.use({ serviceWorkers: 'allow', expectedErrors: NETWORK_ERRORS });

const versionOf = (page) => page.locator('meta[name=version]').getAttribute('content');
const cacheNames = (page) => page.evaluate(async () => (await caches.keys()).sort());

/** The same build under another version name, as a later deployment would be. */
function nextDeployment(base, version) {
  const files = [...builtFiles(base)].map(([path, bytes]) => [
    path,
    /\.(html|js)$/.test(path) ? relabel(bytes.toString(), version) : bytes,
  ]);
  return new Map(files);
}

// Only the marker and the worker change: the inline bundle must keep its CSP hash.
const relabel = (text, version) =>
  text.includes('<html')
    ? text
        .replace(`content="${version}"`, 'content="next-version"')
        .replace(`.html@${version}`, '.html@next-version')
    : text.replaceAll(version, 'next-version');

/** Looks for an update, as a returning player's browser does, and tells how it ended. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener('statechange', changed));
    }
  });

test('a deployment arrives by itself, spares the open game and clears only its own cache', async ({
  page,
  context,
  hosts,
}) => {
  const files = new Map([...builtFiles('/'), ...builtFiles('/copy/')]);
  const host = await hosts.start({ files, cacheControl: 'max-age=600' });
  for (const path of ['', 'copy/', '']) {
    await page.goto(host.url + path);
    await expect(offlineLine(page)).toBeVisible();
  }
  await page.evaluate(() => caches.open('another app'));
  const version = await versionOf(page);
  await page.getByRole('button', { name: 'Row 2, counter 4' }).click();

  host.files = new Map([...files, ...nextDeployment('/', version)]);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect
    .poll(() => cacheNames(page))
    .toEqual(['another app', 'nim / next-version', `nim /copy/ ${version}`]);
  await expect(page.getByRole('button', { name: 'Take 2 counters' })).toBeFocused();
  expect(await versionOf(page)).toBe(version);

  await host.stop();
  const second = await context.newPage();
  for (const [path, expected] of [
    ['', 'next-version'],
    ['copy/', version],
  ]) {
    await second.goto(host.url + path);
    expect(await versionOf(second)).toBe(expected);
    await expectPlayable(second);
  }
});

for (const [fault, breakOff] of Object.entries({
  'a page cut short': (host) =>
    host.files.set('/index.html', host.files.get('/index.html').slice(0, 64_000)),
  'the game in place of a page': (host) =>
    host.files.set('/study.html', host.files.get('/index.html')),
  'an error page in place of a script': (host) => host.files.set('/embed.js', '<h1>Not here</h1>'),
  'a script cut short': (host) =>
    host.files.set('/embed.js', host.files.get('/embed.js').slice(0, 900)),
  'a missing page': (host) => host.files.delete('/guide.html'),
  'a page not yet uploaded': (host) =>
    host.files.set('/guide.html', builtFiles().get('/guide.html')),
})) {
  test(`an update that meets ${fault} leaves the old version whole${sweepUnless(fault === 'a page cut short')}`, async ({
    page,
    hosts,
  }) => {
    const host = await hosts.start();
    await page.goto(host.url);
    await expect(offlineLine(page)).toBeVisible();
    const version = await versionOf(page);
    host.files = nextDeployment('/', version);
    breakOff(host);
    await update(page);
    await host.stop();
    expect(await cacheNames(page)).toEqual([`nim / ${version}`]);
    for (const file of ['guide.html', 'index.html']) {
      await page.goto(host.url + file);
      expect(await versionOf(page)).toBe(version);
    }
  });
}

test('the cache holds the build and nothing else, and refills if emptied', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}?private`);
  await expect(offlineLine(page)).toBeVisible();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect(offlineLine(page)).toBeVisible();
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  const built = [...host.files.keys()].filter((path) => !/service-worker\.js|preview/.test(path));
  expect(cached.sort()).toEqual(built.map((path) => host.origin + path).sort());
});

test('"ready offline" waits for the last file @sweep', async ({ page, host }) => {
  const asked = new Promise((resolve) => {
    host.intercept = ({ path, send }) =>
      path.endsWith('guide.html') && (resolve(() => send(path)), true);
  });
  await page.goto(host.url);
  const sendGuide = await asked;
  await expectPlayable(page);
  await expect(offlineLine(page)).toBeHidden();
  sendGuide();
  await expect(offlineLine(page)).toBeVisible();
});

test('a copy installed from the first release updates itself @sweep', async ({ page, hosts }) => {
  const host = await hosts.start({
    files: new Map([
      [
        '/index.html',
        `<title>Nim</title><script>navigator.serviceWorker.register('./service-worker.js')</script>`,
      ],
      ['/service-worker.js', readFileSync('tests/support/old-worker.js')],
    ]),
  });
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.files = builtFiles();
  await page.reload();
  await update(page);
  await host.stop();
  await page.reload();
  await expectPlayable(page);
  expect(await cacheNames(page)).toEqual([`nim / ${await versionOf(page)}`]);
});

test('a wrong icon or manifest is left out, and fetched once it is mended @sweep', async ({
  page,
  hosts,
}) => {
  const host = await hosts.start();
  const held = () =>
    page.evaluate(() =>
      Promise.all(
        ['/icon-192.png', '/manifest.webmanifest'].map((file) => caches.match(file).then(Boolean)),
      ),
    );
  host.files.delete('/manifest.webmanifest');
  host.files.set('/icon-192.png', host.files.get('/icon-192.png').subarray(0, 900));
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => document.querySelector('[rel=manifest]')?.remove()),
  );
  for (const expected of [false, true]) {
    await page.goto(host.url);
    await expect(offlineLine(page)).toBeVisible();
    expect(await held()).toEqual([expected, expected]);
    host.files = builtFiles();
  }
});

test('on loopback the copy outlasts a failing host, and steps aside for another site @sweep', async ({
  page,
  hosts,
}) => {
  const host = await hosts.start();
  await page.goto(host.url);
  await expect(offlineLine(page)).toBeVisible();
  for (const status of [404, 503]) {
    host.intercept = ({ response }) => response.writeHead(status).end();
    await page.reload();
    await expect(page).toHaveTitle('Nim');
  }
  host.intercept = undefined;
  host.files = new Map([['/index.html', '<title>Another project</title>']]);
  await page.reload();
  await expect(page).toHaveTitle('Another project');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
  expect(await cacheNames(page)).toEqual([]);
});

test('the hosting doc’s worker retires a deployment @sweep', async ({ page, host }) => {
  await page.goto(host.url);
  await expect(offlineLine(page)).toBeVisible();
  const [, script] = /```js\n([^]*?)```/.exec(readFileSync('docs/hosting.md', 'utf8'));
  host.files = new Map([['/a/b/service-worker.js', script]]);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => cacheNames(page)).toEqual([]);
  await expect
    .poll(() =>
      page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length),
    )
    .toBe(0);
});
