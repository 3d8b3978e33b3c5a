// Nothing framed moves its host's scroll, focus or text.
import { framedTable, openHost } from './support/embedding';
import { expect, PHONE, sweepUnless, test } from './support/fixtures';

const ADDRESSES = [
  'learn.html#step=test',
  'learn.html#step=shapes',
  'learn.html#step=recap',
  'learn.html#rows=3,4&position=end',
  'learn.html#rows=3,4',
  'learn.html#step=nothing',
  'study.html#rows=3,5,7&moves=2from1,1from2&review',
  'chart.html#machine=lesson',
  'theory.html#nimbers&first=12',
];

for (const [at, address] of ADDRESSES.entries()) {
  test(`${address} loads without moving its host${sweepUnless(at < 2)}`, async ({
    page,
    hosts,
    host,
  }) => {
    await openHost(
      page,
      hosts,
      `<input autofocus><div style="height:3000px"></div><iframe width="400" height="400"></iframe>`,
    );
    await page.locator('input').focus();
    await page.locator('iframe').evaluate((frame, src) => (frame.src = src), host.url + address);
    const frame = page.locator('iframe').contentFrame();
    await expect(frame.locator('html:not([data-unread-link]) .follows-link')).toBeAttached();
    // Two frames later, any scroll that the page asked for has reached the host.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([
      0,
      'INPUT',
    ]);
  });
}

test('with the hint open, a frame keeps its height until the result, and arrows scroll nothing', async ({
  page,
  hosts,
  host,
  table,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await openHost(
    page,
    hosts,
    `<script src="${host.url}embed.js"></script><nim-game compact></nim-game><div style="height:3000px"></div>`,
  );
  const game = await framedTable(page);
  await game.toggleHint();
  const height = () => game.scope.locator('html').evaluate((root) => root.offsetHeight);
  const before = await height();
  await game.move({ row: 0, count: 1 });
  await table.wait(250);
  await game.expectPhase('computerThinking');
  const mayScroll = await game.take.evaluate((take) =>
    take.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true, cancelable: true }),
    ),
  );
  await table.wait();
  const heights = [];
  await game.playToEnd({ afterEach: async () => heights.push(await height()) });
  expect([mayScroll, ...new Set(heights.slice(0, -1))]).toEqual([false, before]);
});
