import { expect } from '@playwright/test';
import { Table } from './table';

export const connect = (connectionId) => ({
  protocol: 'nim',
  version: 1,
  type: 'connect',
  connectionId,
});

/** Opens a host page on a second origin. It records every message in `heard`. `localhost` is another site. */
export async function openHost(page, hosts, body, name = '127.0.0.1') {
  const html = `<!doctype html><title>Host</title><link rel="icon" href="data:,">
    <script>heard = []; addEventListener('message', (event) => heard.push(event.data))</script>${body}`;
  const site = await hosts.start({ files: new Map([['/index.html', html]]) });
  await page.goto(site.url.replace('127.0.0.1', name));
}

export async function framedTable(page, index = 0) {
  const table = new Table(page, page.locator('iframe').nth(index).contentFrame());
  await table.ready();
  return table;
}

export const heard = (page, type) =>
  page.evaluate((type) => heard.filter((message) => !type || message.type === type), type);

export const send = (page, message) => page.evaluate((m) => frames[0].postMessage(m, '*'), message);

/** Connects and waits for the answer. Messages keep their order, so all earlier ones have come. */
export async function connectAndWait(page, id) {
  const before = (await heard(page, 'connected')).length;
  await send(page, connect(id));
  await expect.poll(async () => (await heard(page, 'connected')).length).toBe(before + 1);
}
