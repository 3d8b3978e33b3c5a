import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { pageNames } from './support/site';

test('no page stores anything but SvelteKit’s scroll memory', async ({
  page,
  context,
  host,
  table,
}) => {
  // The last visit sees what the page before it stored as it was left.
  for (const file of [...pageNames(), 'guide.html']) {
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
        // SvelteKit writes an empty record beside its scroll positions.
        words: `${scroll ?? ''}${snapshot ?? ''}`.match(/[a-z]{2,}/gi) ?? [],
      };
    });
    expect(stored, file).toEqual({ session: {}, local: {}, databases: [], words: [] });
    expect(await context.cookies()).toEqual([]);
  }
});

const MORE_PAGES = ['Study table', 'Theory', 'State chart', 'Embedding'];

for (const file of pageNames()) {
  test(`${file} has its title, policy and links, and fits a small phone`, async ({
    page,
    host,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(host.url + file);

    await expect(page).toHaveTitle(/Nim$/);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /.{20}/);
    const policy = await page
      .locator('meta[http-equiv=content-security-policy]')
      .getAttribute('content');
    expect(policy).toContain("default-src 'self'");
    const sources = policy.split('; ').flatMap((directive) => directive.split(' ').slice(1));
    expect(sources.filter((source) => !source.startsWith("'"))).toEqual([]);

    const paths = await page
      .getByRole('link')
      .evaluateAll((links) => links.map((link) => link.pathname));
    expect(paths.filter((path) => !host.files.has(path))).toEqual([]);
    expect(paths).toContain('/a/b/index.html');
    await expect(page.getByRole('banner').getByRole('link')).toHaveText(['Game', 'Learn', 'Guide']);
    await expect(page.getByRole('contentinfo').getByRole('link')).toHaveText(MORE_PAGES);
    expect((await page.getByRole('banner').boundingBox()).height).toBeLessThanOrEqual(48);
    await expect(page.locator('meta[property="og:title"]')).toHaveAttribute(
      'content',
      await page.title(),
    );
    await expect(page.locator('meta[property="og:description"]')).toHaveAttribute(
      'content',
      /.{20}/,
    );

    await expectNoSidewaysScroll(page);
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    await expectNoSidewaysScroll(page);
  });
}
