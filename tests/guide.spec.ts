import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/fixtures';

test('the guide is accessible and fits a small phone', async ({ page, host }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${host.url}guide.html`);
  for (const entry of await page
    .getByRole('navigation', { name: 'Contents' })
    .getByRole('link')
    .all()) {
    await expect(entry).toBeInViewport({ ratio: 1 });
    // Older browsers ignore align-content on a block.
    await expect(entry).toHaveCSS('display', 'grid');
  }
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
