// Builds the static site into build/.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

/**
 * Runs Vite, showing its warnings, and the rest of its output only if it fails.
 * @param {Record<string, string>} [settings]
 * @returns {void}
 */
function viteBuild(settings) {
  const { status, stdout } = spawnSync('node', ['node_modules/vite/bin/vite.js', 'build'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
    env: { ...process.env, ...settings },
  });
  if (status === 0) return;
  console.error(stdout);
  process.exit(status ?? 1);
}

console.error('Building the site…');
// An inline bundle holds every route. Built alone, the game carries only what it needs.
viteBuild({ NIM_GAME_ONLY: 'true' });
const game = readFileSync('build/index.html');
viteBuild();
writeFileSync('build/index.html', game);

// Pages carry their own styles and data, so SvelteKit's copies are never fetched. A folder
// named guide beside guide.html would also confuse hosts that drop the extension.
for (const name of readdirSync('build')) {
  if (name === '_app' || existsSync(`build/${name}/__data.json`)) {
    rmSync(`build/${name}`, { recursive: true });
  }
}
