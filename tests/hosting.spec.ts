import { expect, test } from './support/fixtures';
import { builtFiles } from './support/host';
import { expectPlayable, goOffline, NETWORK_ERRORS, offlineLine, pageNames } from './support/site';

test.use({ serviceWorkers: 'allow', expectedErrors: NETWORK_ERRORS });

function redirectsHtml({ pathname, response, send, files }) {
  if (pathname.endsWith('.html')) {
    return response.writeHead(308, { location: pathname.replace(/(index)?\.html$/, '') }).end();
  }
  if (!files.has(`${pathname}.html`)) return false;
  send(`${pathname}.html`);
  return true;
}

const refusesDotfiles = ({ pathname, response }) =>
  pathname.includes('/.') && response.writeHead(403).end();

for (const [name, options, first] of [
  ['at the root', {}, ''],
  ['under a path, entered by the guide', { base: '/a/b/' }, 'guide.html'],
  ['opened as index.html', { base: '/a/b/' }, 'index.html'],
  ['with a query and a fragment', { base: '/a b/v1.0/' }, '?from=home#top'],
  ['on a host that redirects .html', { base: '/a/b/', intercept: redirectsHtml }, 'guide.html'],
  ['on a host that refuses dotfiles', { intercept: refusesDotfiles }, ''],
  ['on a host that sends max-age=600', { cacheControl: 'max-age=600' }, ''],
]) {
  test(`works ${name}, online and then with the server stopped`, async ({ page, hosts }) => {
    const host = await hosts.start({ ...options, base: encodeURI(options.base ?? '/') });
    if (first !== 'guide.html') {
      await page.goto(host.url + first);
      await expectPlayable(page);
    }
    await goOffline(page, host, first);
    await page.reload();
    await expect(offlineLine(page)).toBeVisible();
    for (const file of pageNames()) {
      await page.goto(`${host.url}${file}?again`);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page).toHaveTitle(/Nim$/);
    }
    await page.goto(host.url);
    await expectPlayable(page);
  });
}

const versionOf = (page) => page.locator('meta[name=version]').getAttribute('content');
const cacheNames = (page) => page.evaluate(async () => (await caches.keys()).sort());

/** The same build under another version name, as a later deployment would be. */
function nextDeployment(base, version) {
  const files = [...builtFiles(base)].map(([path, bytes]) => [
    path,
    /\.(html|js)$/.test(path) && !path.endsWith('embed.js')
      ? relabel(bytes.toString(), version)
      : bytes,
  ]);
  return new Map(files);
}

// Only the marker and the worker change: the inline bundle must keep its CSP hash.
const relabel = (text, version) =>
  text.includes('<html')
    ? text.replace(`content="${version}"`, 'content="next-version"')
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
  'a missing page': (host) => host.files.delete('/guide.html'),
  'a page not yet uploaded': (host) =>
    host.files.set('/guide.html', builtFiles().get('/guide.html')),
})) {
  test(`an update that meets ${fault} leaves the old version whole`, async ({ page, hosts }) => {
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
  const built = [...host.files.keys()].filter((path) => !path.endsWith('service-worker.js'));
  expect(cached.sort()).toEqual(built.map((path) => host.origin + path).sort());
});

test('"ready offline" waits for the last file', async ({ page, host }) => {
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

for (const [place, prepare] of Object.entries({
  'workers are missing': (page) => page.addInitScript('delete Navigator.prototype.serviceWorker'),
  'storage is full': async (page, { origin }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 20_000 });
  },
})) {
  test(`where ${place}, the game plays and claims nothing`, async ({ page, host }) => {
    await prepare(page, host);
    await page.goto(host.url);
    await expectPlayable(page);
    await expect(offlineLine(page)).toBeHidden();
  });
}

test('every page has a title, a description and a policy that names no other origin', async ({
  page,
  host,
}) => {
  for (const file of pageNames()) {
    await page.goto(host.url + file);
    await expect(page).toHaveTitle(/Nim$/);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /.{20}/);
    const policy = await page
      .locator('meta[http-equiv=content-security-policy]')
      .getAttribute('content');
    expect(policy).toContain("default-src 'self'");
    const sources = policy.split('; ').flatMap((directive) => directive.split(' ').slice(1));
    expect(sources.filter((source) => !source.startsWith("'"))).toEqual([]);
  }
  expect(host.files.get('/a/b/licences.txt').toString()).toMatch(
    /Svelte Contributors[^]*xstate[^]*Permission/,
  );
});
