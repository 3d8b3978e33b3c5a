import { readFileSync } from 'node:fs';
import { expect, sweepUnless, test } from './support/fixtures';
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

const addsMarkup = ({ path, response, files }) =>
  path.endsWith('.html') &&
  response.end(
    `${files.get(path).toString().replace('</body>', '<p>Hosted here</p></body>')}<!-- ${Date.now()} -->`,
  );

for (const [name, options, first] of [
  ['at the root', {}, ''],
  ['under a path, entered by the guide', { base: '/a/b/' }, 'guide.html'],
  ['opened as index.html', { base: '/a/b/' }, 'index.html'],
  ['with a query and a fragment', { base: '/a b/v1.0/' }, '?from=home#top'],
  ['on a host that redirects .html', { base: '/a/b/', intercept: redirectsHtml }, 'guide.html'],
  ['on a host that refuses dotfiles', { intercept: refusesDotfiles }, ''],
  ['on a host that adds markup', { intercept: addsMarkup }, ''],
  ['on a host that sends max-age=600', { cacheControl: 'max-age=600' }, ''],
]) {
  test(`works ${name}, online and then with the server stopped${sweepUnless(first === 'index.html')}`, async ({
    page,
    hosts,
  }) => {
    const host = await hosts.start({ ...options, base: encodeURI(options.base ?? '/') });
    if (first !== 'guide.html') {
      await page.goto(host.url + first);
      await expectPlayable(page);
    }
    await goOffline(page, host, first);
    await page.reload();
    await expect(offlineLine(page)).toBeVisible();
    // Each page must arrive. Running all of them for every host would only add time.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setScriptExecutionDisabled', { value: name !== 'at the root' });
    for (const file of pageNames()) {
      await page.goto(`${host.url}${file}?again`);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page).toHaveTitle(/Nim$/);
    }
    await devtools.send('Emulation.setScriptExecutionDisabled', { value: false });
    await page.goto(host.url);
    await expectPlayable(page);
  });
}

for (const [place, prepare] of Object.entries({
  'workers are missing': (page) => page.addInitScript('delete Navigator.prototype.serviceWorker'),
  'storage is full': async (page, { origin }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 20_000 });
  },
})) {
  test(`where ${place}, the game plays and claims nothing${sweepUnless(place === 'workers are missing')}`, async ({
    page,
    host,
  }) => {
    await prepare(page, host);
    await page.goto(host.url);
    await expectPlayable(page);
    await expect(offlineLine(page)).toBeHidden();
  });
}

test('the bundled libraries’ licences are in the build', ({ host }) => {
  expect(host.files.get('/a/b/licences.txt').toString()).toMatch(
    /Svelte Contributors[^]*xstate[^]*Permission/,
  );
});

test('served at /nim by a host that drops the slash, links and offline use work @sweep', async ({
  page,
  hosts,
}) => {
  const host = await hosts.start({
    base: '/nim/',
    intercept: ({ pathname, response, send }) => {
      if (/^\/nim\/(index\.html)?$/.test(pathname))
        return response.writeHead(308, { location: '/nim' }).end();
      return pathname === '/nim' && (send('/nim/index.html'), true);
    },
  });
  await page.goto(`${host.origin}/nim`);
  await expect(page.getByRole('link', { name: 'Guide' })).toHaveJSProperty(
    'pathname',
    '/nim/guide.html',
  );
  await goOffline(page, host);
  await page.reload();
  await expectPlayable(page);
});

test('the hosting doc’s policy header allows play and offline use @sweep', async ({
  page,
  hosts,
}) => {
  const [, policy] = /^Content-Security-Policy: (.*)$/m.exec(
    readFileSync('docs/hosting.md', 'utf8'),
  );
  const host = await hosts.start({
    intercept: ({ response }) => void response.setHeader('content-security-policy', policy),
  });
  await goOffline(page, host);
  await expectPlayable(page);
});

test('a browser that is too old is told so', async ({ page, host }) => {
  const message = page.getByText('This browser is too old');
  await page.goto(host.url);
  await expect(message).toBeHidden();
  await page.addInitScript(() => (CSS.supports = (_, value) => !value.includes('cqw')));
  await page.reload();
  await expect(message).toBeVisible();
});

test('opened as //learn.html, the worker asks this host for its files @sweep', async ({
  page,
  hosts,
}) => {
  const host = await hosts.start({ base: '//' });
  await goOffline(page, host, 'learn.html');
  await page.goto(host.url);
  await expectPlayable(page);
});
