import { expect, test } from '@playwright/test';
import { serve } from '../support/command';
import { expectPlayable } from '../support/site';

test('the dev server runs the same app, head scripts included', async ({ page }) => {
  const args = ['node_modules/vite/bin/vite.js', 'dev', '--host', '127.0.0.1', '--port', '0'];
  await serve(
    'node',
    args,
    { env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: '1' } },
    async (url) => {
      await page.goto(`${url}index.html?theme=dark`);
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      await expectPlayable(page);
      await page.goto(`${url}theory.html`);
      await page.getByRole('textbox', { name: 'Numbers' }).fill('9 9');
      await expect(page.getByRole('status', { name: 'Nim-sum' })).toContainText('9 ⊕ 9 = 0');
    },
  );
});
