import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { pageNames } from './support/site';

test('every link lands on a built file, and every page leads back to the game', async ({
  page,
  host,
}) => {
  for (const file of pageNames()) {
    await page.goto(host.url + file);
    const paths = await page
      .getByRole('link')
      .evaluateAll((links) => links.map((link) => link.pathname.replace(/\/$/, '/index.html')));
    expect(paths.filter((path) => !host.files.has(path))).toEqual([]);
    expect(paths).toContain(file === 'index.html' ? '/a/b/guide.html' : '/a/b/index.html');
  }
});

test('no page scrolls sideways on a small phone, even at 200% text', async ({ page, host }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const file of pageNames()) {
    await test.step(file, async () => {
      await page.goto(host.url + file);
      await expectNoSidewaysScroll(page);
      await page.addStyleTag({ content: 'html { font-size: 200% }' });
      await expectNoSidewaysScroll(page);
    });
  }
});
