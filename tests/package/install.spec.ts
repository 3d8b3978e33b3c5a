import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../support/command';
import { expectPlayable } from '../support/site';

const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, stdio: 'pipe' });

const SOURCES = {
  'the tarball': (folder) => {
    npm('.', 'pack', '--pack-destination', folder);
    return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
  },
  // npm clones, so this one tests the last commit.
  'a git URL': () => `git+${pathToFileURL('.')}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, nim-game serves a playable game`, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'nim-package-'));
    try {
      writeFileSync(join(folder, 'package.json'), '{}');
      npm(folder, 'install', source(folder));
      await serve('node_modules/.bin/nim-game', ['--port', '0'], { cwd: folder }, async (url) => {
        await page.goto(url);
        await expectPlayable(page);
        await page.goto(`${url}guide.html`);
        await expect(page).toHaveTitle('Guide · Nim');
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}
