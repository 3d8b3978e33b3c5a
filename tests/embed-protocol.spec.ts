import { connectAndWait, framedTable, heard, openHost } from './support/embedding';
import { expect, sweepUnless, test } from './support/fixtures';

test.use({ serviceWorkers: 'allow', viewport: { width: 1000, height: 1000 } });

const ENVELOPE = { protocol: 'nim', version: 1 };
const frame = (host, attributes = '') =>
  `<iframe src="${host.url}" width="900" height="800" ${attributes}></iframe>`;

for (const attributes of ['', 'sandbox="allow-scripts"']) {
  test(`${attributes || 'a plain frame'} reports a result once, and a new id starts it afresh${sweepUnless(!attributes)}`, async ({
    page,
    context,
    hosts,
    host,
    table,
  }) => {
    await openHost(page, hosts, frame(host, attributes));
    const game = await framedTable(table.page);
    await expect.poll(() => heard(page)).toEqual([{ ...ENVELOPE, type: 'ready' }]);
    await game.radio('Perfect').check();
    await game.toggleHint();
    await game.wait();
    await connectAndWait(page, 'one');
    let rounds = 0;
    await game.playToEnd({ afterEach: () => rounds++ });
    await connectAndWait(page, 'one');
    await game.expectPhase('gameOver');
    await connectAndWait(page, 'two');
    expect(await heard(page, 'result')).toEqual([
      {
        ...ENVELOPE,
        type: 'result',
        gameId: expect.any(String),
        opponent: 'perfect',
        outcome: 'win',
        moves: rounds * 2 - 1,
      },
    ]);
    await game.expectRows([3, 5, 7]);
    await expect(game.radio('Casual')).toBeChecked();
    await expect(game.hint).not.toHaveAttribute('open');
    expect(context.serviceWorkers()).toEqual([]);
  });
}

test('a frame with no width yet reports no height @sweep', async ({ page, hosts, host }) => {
  await openHost(page, hosts, frame(host, 'style="width: 0"'));
  await expect.poll(() => heard(page, 'ready')).toHaveLength(1);
  for (const id of ['one', 'one']) await connectAndWait(page, id);
  expect(await heard(page, 'resize')).toEqual([]);
  await page.locator('iframe').evaluate((frame) => frame.removeAttribute('style'));
  await expect.poll(() => heard(page, 'resize')).toHaveLength(1);
});

test('the frame takes no focus and does not scroll its host; keys work after a click', async ({
  page,
  hosts,
  host,
  table,
}) => {
  await openHost(page, hosts, `<input autofocus><div style="height:3000px"></div>${frame(host)}`);
  const game = await framedTable(table.page);
  for (const id of ['one', 'two']) await connectAndWait(page, id);
  await expect(page.getByRole('textbox')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await game.text('The last counter wins.').click();
  await page.keyboard.press('2');
  await game.expectSelected(2, [5]);

  // A click that selects nothing still hands over the keys.
  await page.keyboard.press('Enter');
  await page.getByRole('textbox').focus();
  await game.counter(1, 1).click({ force: true });
  await game.wait();
  await page.keyboard.press('1');
  await expect(game.take).toHaveText('Take 1 counter');
});

test.describe(() => {
  test.use({ expectedErrors: /Blocked opening/ });
  test('where tabs are refused, links open a dialog and Install shows the address', async ({
    page,
    hosts,
    host,
  }) => {
    await openHost(page, hosts, frame(host, 'sandbox="allow-scripts"'));
    const game = await framedTable(page);
    await game.scope.getByRole('link', { name: 'Guide' }).click();
    await game.scope
      .frameLocator('iframe')
      .getByRole('link', { name: 'The rules' })
      .press('Escape');
    await expect(game.scope.getByRole('dialog')).toBeHidden();
    await game.button('Install').click();
    await expect(game.scope.getByRole('dialog')).toContainText(host.url);
    await game.button('Close').click();

    await connectAndWait(page, 'one');
    await game.button('Install').click();
    await expect.poll(() => heard(page, 'install-request')).toHaveLength(1);
    await expect(game.scope.getByRole('dialog')).toBeHidden();
  });
});
