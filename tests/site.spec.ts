import { JSDOM } from 'jsdom';
import { expect, expectNoSidewaysScroll, sweepUnless, test, setTextSize } from './support/fixtures';
import { builtFiles } from './support/host';
import { pageNames } from './support/site';

for (const [which, files] of [
  ['the study table', ['study.html']],
  ['every page but Learn', pageNames().filter((file) => file !== 'learn.html')],
]) {
  test(`${which} stores nothing but SvelteKit’s scroll memory${sweepUnless(files.length === 1)}`, async ({
    page,
    context,
    host,
    table,
  }) => {
    // The last visit sees what the page before it stored as it was left.
    for (const file of [...files, 'guide.html']) {
      await page.goto(host.url + file);
      if (await table.root.count()) {
        await table.ready();
        await table.move({ row: 0, count: 1 });
        await table.wait();
      }
      for (const field of await page.getByRole('textbox').all()) await field.fill('2');
      const stored = await page.evaluate(async () => {
        const {
          'sveltekit:scroll': scroll,
          'sveltekit:snapshot': snapshot,
          ...session
        } = sessionStorage;
        return {
          session,
          local: { ...localStorage },
          databases: await indexedDB.databases(),
          // SvelteKit's second record holds the study table's scroll position, and null for the layout.
          words:
            `${scroll ?? ''}${snapshot ?? ''}`.replaceAll('null', '').match(/[a-z]{2,}/gi) ?? [],
        };
      });
      expect(stored, file).toEqual({ session: {}, local: {}, databases: [], words: [] });
      expect(await context.cookies()).toEqual([]);
    }
  });
}

const MORE_PAGES = ['Study table', 'Theory', 'State chart', 'Embedding'];

for (const file of pageNames()) {
  test(`${file} has its title and policy, and its links lead to files`, ({ host }) => {
    const html = builtFiles('').get(file).toString();
    const { document } = new JSDOM(html.replace(/<style[^]*?<\/style>/g, ''), {
      url: host.url + file,
    }).window;
    const meta = (name) => document.querySelector(`meta[${name}]`).content;

    // A link's preview must name the page, and not its first place.
    expect(document.title).toMatch(/^([^·]+ · )?Nim$/);
    expect(meta('property="og:title"')).toBe(
      file === 'index.html'
        ? 'Nim: Perfect never slips, and you can still beat it'
        : document.title,
    );
    expect(meta('name=description')).toMatch(/.{20}/);
    expect(meta('property="og:description"')).toMatch(/.{20}/);
    const policy = meta('http-equiv=content-security-policy');
    expect(policy).toContain("default-src 'self'");
    const sources = policy.split('; ').flatMap((directive) => directive.split(' ').slice(1));
    expect(sources.filter((source) => !source.startsWith("'"))).toEqual([]);
    expect(
      [...document.links].filter(({ pathname }) => !host.files.has(pathname)).map(String),
    ).toEqual([]);
  });

  test(`${file} shows its links, and fits a small phone${sweepUnless(file === 'study.html')}`, async ({
    page,
    host,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(host.url + file);

    await expect(page).toHaveTitle(/Nim$/);
    const paths = await page
      .getByRole('link')
      .evaluateAll((links) => links.map((link) => link.pathname));
    expect(paths.filter((path) => !host.files.has(path))).toEqual([]);
    expect(paths).toContain('/a/b/index.html');
    await expect(page.getByRole('banner').getByRole('link')).toHaveText(['Game', 'Learn', 'Guide']);
    await expect(page.getByRole('contentinfo').getByRole('link')).toHaveText(MORE_PAGES);
    expect((await page.getByRole('banner').boundingBox()).height).toBeLessThanOrEqual(48);

    await expectNoSidewaysScroll(page);
    await setTextSize(page, 200);
    await expectNoSidewaysScroll(page);
  });
}
