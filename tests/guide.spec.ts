import manifest from '../package.json' with { type: 'json' };
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/fixtures';

test('the guide is accessible and fits a small phone', async ({ page, host }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${host.url}guide.html`);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test('the guide reads without JavaScript, and its contents lead to each section', async ({
    page,
    host,
  }) => {
    await page.goto(`${host.url}guide.html`);
    const sections = page.getByRole('article').getByRole('heading', { level: 2 });
    const links = page.getByRole('navigation', { name: 'Contents' }).getByRole('link');
    await expect(links).toHaveText(await sections.allTextContents());
    for (const link of await links.all()) {
      await expect(page.locator(await link.getAttribute('href'))).toHaveText(
        await link.textContent(),
      );
    }
    await expect(page.getByRole('img', { name: /^Rows of/ })).toHaveCount(4);
    await expect(page.getByText(`This is Nim ${manifest.version},`)).toBeVisible();
  });
});
