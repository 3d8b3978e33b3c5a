import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A name for this build that changes when the site's address, or any source but a test, does, and only then. It makes the worker's
 * bytes differ, which is how a browser learns of a new deployment.
 * @returns {string}
 */
export function sourceVersion() {
  const sources = ['src', 'static'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const isTest = /\.test\.ts$/;
  const hash = createHash('sha256').update(process.env.NIM_SITE_URL ?? '');
  for (const file of [
    ...sources.filter((file) => !isTest.test(file)).sort(),
    'package.json',
    'package-lock.json',
    'svelte.config.js',
    'vite.config.ts',
  ]) {
    if (statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 12);
}
