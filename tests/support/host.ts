import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILD = fileURLToPath(new URL('../../build', import.meta.url));

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

let built;
const readBuild = () =>
  readdirSync(BUILD, { recursive: true })
    .filter((name) => statSync(join(BUILD, name)).isFile())
    .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(BUILD, name))]);

/** The built site, as a map from URL path to bytes. */
export const builtFiles = (base = '/') =>
  new Map((built ??= readBuild()).map(([name, bytes]) => [base + name, bytes]));

/**
 * The plainest of static hosts, on loopback: exact file names only, and no CORS headers.
 * `intercept` may answer a request itself, by returning true.
 */
export async function startHost({
  base = '/',
  files = builtFiles(base),
  // With anything else, the HTTP cache could pass an offline test that has no worker.
  cacheControl = 'no-store',
  intercept = undefined,
} = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(`http://host${request.url}`);
    const path = pathname.endsWith('/') ? `${pathname}index.html` : pathname;
    const send = (path) => {
      response.statusCode = host.files.has(path) ? 200 : 404;
      response.end(host.files.get(path) ?? 'Not found');
    };
    response.setHeader('cache-control', cacheControl);
    response.setHeader('content-type', TYPES[extname(path) || '.html'] ?? 'text/plain');
    if (!host.intercept?.({ pathname, path, response, send, files: host.files })) send(path);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = {
    files,
    intercept,
    origin,
    url: origin + base,
    stop: () =>
      new Promise((closed) => {
        server.close(closed);
        server.closeAllConnections();
      }),
  };
  return host;
}
