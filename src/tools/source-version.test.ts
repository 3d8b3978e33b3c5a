import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const MODULE = new URL('source-version.js', import.meta.url);
const PRINT = `import('${MODULE}').then(({ sourceVersion }) => console.log(sourceVersion()))`;

test('editing a test keeps the version, and editing a source changes it', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'nim-version-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const folder of ['src', 'static']) mkdirSync(join(cwd, folder));
  const versionAfter = (file, text) => {
    writeFileSync(join(cwd, 'src', file), text);
    // It reads the working folder, which other tests in this process share.
    return execFileSync(process.execPath, ['-e', PRINT], { cwd, encoding: 'utf8' });
  };
  const first = versionAfter('rules.ts', 'one');
  for (const file of ['rules.test.ts', 'rules.dom.test.ts']) {
    for (const text of ['added', 'edited']) expect(versionAfter(file, text)).toBe(first);
  }
  expect(versionAfter('rules.ts', 'two')).not.toBe(first);
});
