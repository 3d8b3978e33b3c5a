import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../src/tools/find-browser.js';

const BASELINE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<button aria-pressed="false" style="width:100%;height:400px" onclick="this.ariaPressed = true">Tap</button>`;
const BUTTONS = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>button{width:100%;height:200px}[aria-pressed=true]{background:orange}</style>
<body onclick="for (const button of this.children) button.ariaPressed = button === event.target"><button>One</button><button>Two</button>`;
const TYPES = { html: 'text/html; charset=utf-8', js: 'text/javascript', svg: 'image/svg+xml' };

const zipped = new Map([
  ['/baseline.html', gzipSync(BASELINE)],
  ['/buttons.html', gzipSync(BUTTONS)],
]);
const server = createServer(({ url }, response) => {
  try {
    if (!zipped.has(url)) zipped.set(url, gzipSync(readFileSync(`build${url}`)));
    const type = TYPES[url.split('.').at(-1)] ?? 'text/plain';
    response.writeHead(200, {
      'content-encoding': 'gzip',
      'content-type': type,
      'cache-control': 'no-store',
    });
    response.end(zipped.get(url));
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));

export const site = `http://127.0.0.1:${server.address().port}/`;
export const browser = await chromium.launch({ executablePath: findBrowser() });

export async function shutDown() {
  await browser.close();
  server.close();
}

/** Runs `use` in a fresh context that is Lighthouse's phone, or the same screen at full speed. */
export async function onPhone(use, { slow = true, slowdown = 4, serviceWorkers = 'allow' } = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  // A new window spends about a second of CPU on the browser's own interface.
  await pause(1500);
  if (slow) {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: 1_600_000 / 8,
      uploadThroughput: 750_000 / 8,
    });
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  }
  try {
    return await use(page, devtools);
  } finally {
    await context.close();
  }
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}
