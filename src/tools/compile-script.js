import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { minifySync, transformWithOxc } from 'vite';

/**
 * Turns a TypeScript file without imports into a classic script that runs outside the bundle.
 * @param {string} file
 * @returns {Promise<string>}
 */
export async function compileScript(file) {
  const { code } = await transformWithOxc(await readFile(file, 'utf8'), file);
  // `export {}` only tells the type checker that the file's names are its own.
  const minified = minifySync('script.js', `(() => {${code.replace('export {};', '')}\n})();`);
  if (minified.errors.length > 0) throw new Error(`${file}: ${minified.errors[0]?.message}`);
  return minified.code.trim();
}

/**
 * The Content-Security-Policy source that allows one inline script.
 * @param {string} script
 * @returns {`sha256-${string}`}
 */
export function scriptHash(script) {
  return `sha256-${createHash('sha256').update(script).digest('base64')}`;
}
