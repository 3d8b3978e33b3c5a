// Playwright cannot drive Debian's Firefox or WebKit, so each gets the same few verbs another way.
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { findOnPath } from '../../src/tools/find-browser.js';
import { startHost } from '../support/host';

export function need(...commands) {
  const found = commands.map(findOnPath).find(Boolean);
  if (found) return found;
  throw new Error(
    `${commands[0]} is missing. Run: sudo apt-get install firefox-esr webkit2gtk-driver xvfb xauth librsvg2-bin`,
  );
}

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: need('firefox-esr', 'firefox'),
    defaultViewport: { width: 1200, height: 900 },
  });
  const page = await browser.newPage();
  const mine = await browser.pages();
  let scope = page;
  return {
    goto: (url) => (scope = page).goto(url),
    reload: () => page.reload(),
    enterFrame: async (find) => (scope = await (await page.evaluateHandle(find)).contentFrame()),
    leaveFrame: () => (scope = page),
    evaluate: (run) => scope.evaluate(`(${run})()`),
    async closeTabs() {
      const others = (await browser.pages()).filter((one) => !mine.includes(one));
      for (const tab of others) await tab.close();
      await page.bringToFront();
      return others.length;
    },
    click: (selector) => scope.click(selector),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = {
  Enter: '\uE007',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
};

export async function webkit() {
  // Borrows a free port.
  const { origin, stop } = await startHost({ files: new Map() });
  await stop();
  const server = spawn(
    need('xvfb-run'),
    [
      '-a',
      '-s',
      '-screen 0 1280x1024x24',
      need('WebKitWebDriver'),
      `--port=${new URL(origin).port}`,
    ],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const stopServer = () => (process.kill(-server.pid), once(server, 'exit'));

  let session = '';
  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`${origin}${session}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  const evaluate = (run) => call('/execute/sync', { script: `return (${run})()`, args: [] });

  try {
    await expect(() => call('/status')).toPass({ timeout: 30_000 });
    session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    await call('/window/rect', { width: 1200, height: 950 });
  } catch (error) {
    await stopServer();
    throw error;
  }

  const mine = await call('/window');
  let findFrame;
  const enterFrame = async (find) => call('/frame', { id: await evaluate((findFrame = find)) });

  return {
    goto: (url) => call('/url', { url }),
    reload: () => call('/refresh', {}),
    enterFrame,
    async closeTabs() {
      const others = (await call('/window/handles')).filter((handle) => handle !== mine);
      if (others.length === 0) return 0;
      for (const handle of others) {
        await call('/window', { handle });
        await call('/window', undefined, 'DELETE');
      }
      await call('/window', { handle: mine });
      if (findFrame) await enterFrame(findFrame);
      return others.length;
    },
    leaveFrame: () => call('/frame', { id: null }),
    evaluate,
    async click(selector) {
      const [id] = Object.values(
        await call('/element', { using: 'css selector', value: selector }),
      );
      await call(`/element/${id}/click`, {});
    },
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({
        type,
        value: WEBDRIVER_KEYS[key] ?? key,
      }));
      return call('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    screenshot: async () => Buffer.from(await call('/screenshot'), 'base64'),
    quit: () => call('', undefined, 'DELETE').finally(stopServer),
  };
}
