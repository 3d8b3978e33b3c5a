import { spawnSync } from 'node:child_process';
import manifest from '../package.json' with { type: 'json' };
import { serve } from './support/command';
import { expect, test } from './support/fixtures';

const COMMAND = 'src/cli/nim-game.js';
const run = (args, env) =>
  spawnSync('node', [COMMAND, ...args], { encoding: 'utf8', env: { ...process.env, ...env } });

test('nim-game serves the site on PORT and prints its address', async () => {
  await serve('node', [COMMAND], { env: { ...process.env, PORT: '0' } }, async (url) => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:(?!4173)/);
    expect((await fetch(`${url}licences.txt`)).headers.get('content-type')).toMatch(/utf-8/);
    expect(await (await fetch(url)).text()).toContain('Row 3, counter 7');
    expect((await fetch(`${url}nothing.html`)).status).toBe(404);
    expect((await fetch(url, { headers: { range: 'bytes=10-5' } })).status).toBe(200);
    expect((await fetch(`${url}study/?a`)).url).toBe(`${url}study?a`);
    expect(await (await fetch(`${url}study.html/`)).text()).toContain('Study table · Nim');
  });
});

test('npm run preview, which the build names, is this command', () => {
  const { stdout } = spawnSync('npm run -s preview -- --version', {
    encoding: 'utf8',
    shell: true,
  });
  expect(stdout).toBe(`${manifest.version}\n`);
});

test('nim-game has --help and --version', () => {
  expect(run(['--help']).stdout).toMatch(/--port[^]*--host/);
  expect(run(['--version']).stdout).toBe(`${manifest.version}\n`);
});

test('a bad flag or a busy port gets one clear line', ({ host }) => {
  for (const [args, cause] of [
    [['--prot', '80'], "Unknown option '--prot'"],
    [['--port'], 'argument missing'],
    [['--port', 'eighty'], 'not "eighty"'],
    [['--port', '70000'], 'from 0 to 65535'],
    [['--host='], 'needs an address'],
    [['--port', new URL(host.url).port], 'is in use'],
  ]) {
    const { status, stderr } = run(args);
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  }
});
