import manifest from '../package.json' with { type: 'json' };
import { expect, test } from './support/fixtures';

test.use({ javaScriptEnabled: false });

test('without JavaScript the game says that it needs it, and the other pages still read', async ({
  page,
  host,
}) => {
  await test.step('the game', async () => {
    await page.goto(host.url);
    // Role and text queries never look inside noscript.
    await expect(page.locator('noscript p')).toBeVisible();
    expect(await page.locator('noscript p').textContent()).toContain('The game needs JavaScript');
  });

  await test.step('the guide’s contents lead to each section', async () => {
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

  await test.step('each link between the cards lands', async () => {
    await page.goto(`${host.url}theory.html`);
    await expect(page.getByRole('heading', { level: 2 })).toHaveCount(4);
    await expect(page.getByText('2 ⊗ 2 = 3')).toBeVisible();
    for (const link of await page.locator('main a[href^="#"]').all()) {
      await expect(page.locator(await link.getAttribute('href'))).toHaveAccessibleName(
        await link.textContent(),
      );
    }
  });

  await test.step('the chart shows', async () => {
    await page.goto(`${host.url}chart.html`);
    await expect(page.locator('[data-state=computerThinking]')).toBeVisible();
  });
});
