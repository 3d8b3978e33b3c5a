// Builds the static site into build/.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';

/**
 * Runs Vite, showing its warnings, and the rest of its output only if it fails.
 * @returns {void}
 */
function viteBuild() {
  const { status, stdout } = spawnSync('node', ['node_modules/vite/bin/vite.js', 'build'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  if (status === 0) return;
  console.error(stdout);
  process.exit(status ?? 1);
}

console.error('Building the site…');
viteBuild();

// Pages carry their own styles and data, so SvelteKit's copies are never fetched. A folder
// named guide beside guide.html would also confuse hosts that drop the extension.
for (const name of readdirSync('build')) {
  if (name === '_app' || existsSync(`build/${name}/__data.json`)) {
    rmSync(`build/${name}`, { recursive: true });
  }
}
