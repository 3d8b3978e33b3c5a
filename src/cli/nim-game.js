#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const HELP = `Serves the game of Nim.

Usage: nim-game [options]

  --port <number>   Port to listen on (default: $PORT, or 4173; 0 picks a free one)
  --host <address>  Address to listen on (default: 127.0.0.1, this computer only)
  --help            Show this text
  --version         Show the version`;

const packageRoot = new URL('../../', import.meta.url);

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`nim-game: ${message}`);
  process.exit(1);
}

/** @returns {{ port: string, host: string, help?: boolean, version?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: process.env.PORT || '4173' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
  } catch (error) {
    const [cause] = /** @type {Error} */ (error).message.split(/\.\s|\n/);
    fail(`${cause}. See nim-game --help.`);
  }
}

/**
 * sirv names the charset of pages only.
 * @param {import('node:http').ServerResponse} response
 * @param {string} path
 * @returns {void}
 */
function setHeaders(response, path) {
  const type = { '.txt': 'text/plain', '.js': 'text/javascript' }[extname(path)];
  if (type) response.setHeader('content-type', `${type};charset=utf-8`);
}

/**
 * @param {{ port: string, host: string }} options
 * @returns {void}
 */
function serve({ port, host }) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    fail(`the port must be a whole number from 0 to 65535, not "${port}".`);
  }
  // Node would take an empty host to mean every interface.
  if (!host) fail('--host needs an address.');
  const site = fileURLToPath(new URL('build', packageRoot));
  if (!existsSync(site)) fail('the site has not been built. Run npm run build.');

  // `dev` looks files up per request, so a rebuild is served without a restart.
  const files = sirv(site, { dev: true, etag: true, setHeaders });
  const server = createServer((request, response) => {
    // sirv throws on a backwards range, and these files are too small to need ranges.
    delete request.headers.range;
    // Under /study/ the page's relative links would miss. The site has no folders.
    const [, page, query = ''] = /^\/+([\w.-]+)\/+(\?.*)?$/.exec(request.url ?? '') ?? [];
    if (page) response.writeHead(302, { location: `/${page}${query}` }).end();
    else files(request, response);
  });
  server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === 'EADDRINUSE')
      fail(`port ${port} is in use. Choose another with --port or PORT.`);
    fail(`cannot listen on ${host}, port ${port} (${error.code}).`);
  });
  server.listen(Number(port), host, () => {
    const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
    // Not `localhost`, which may lead to another program on the other kind of loopback.
    const address = { '0.0.0.0': '127.0.0.1', '::': '::1' }[bound.address] ?? bound.address;
    const name = address.includes(':') ? `[${address}]` : address;
    console.log(`The game is ready at http://${name}:${bound.port}/`);
  });
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.version) {
  console.log(JSON.parse(readFileSync(new URL('package.json', packageRoot), 'utf8')).version);
} else serve(options);
