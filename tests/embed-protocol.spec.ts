import { connect, connectAndWait, framedTable, heard, openHost, send } from './support/embedding';
import { expect, test } from './support/fixtures';

test.use({ serviceWorkers: 'allow', viewport: { width: 1000, height: 1000 } });

const ENVELOPE = { protocol: 'nim', version: 1 };
const frame = (host, attributes = '') =>
  `<iframe src="${host.url}" width="900" height="800" ${attributes}></iframe>`;

for (const attributes of ['', 'sandbox="allow-scripts"']) {
  test.describe(attributes || 'a plain frame', () => {
    test.beforeEach(
      ({ page, hosts, host, table }) => table && openHost(page, hosts, frame(host, attributes)),
    );

    test('each finished game is reported once, and an abandoned one never', async ({
      page,
      context,
    }) => {
      const game = await framedTable(page);
      await expect.poll(() => heard(page)).toEqual([{ ...ENVELOPE, type: 'ready' }]);
      await connectAndWait(page, 'one');
      await game.play([1, 1]);
      await game.radio('Perfect').check();
      await game.wait();
      let rounds = 0;
      await game.playToEnd({ afterEach: () => rounds++ });
      await game.toggleHint();
      await game.take.click({ force: true });
      await game.radio('Computer').check();
      await game.wait();
      await game.playToEnd();
      await connectAndWait(page, 'one');

      const results = await heard(page, 'result');
      const result = {
        ...ENVELOPE,
        type: 'result',
        gameId: expect.any(String),
        opponent: 'perfect',
      };
      expect(results).toEqual([
        { ...result, outcome: 'win', moves: rounds * 2 - 1 },
        { ...result, outcome: 'loss', moves: expect.any(Number) },
      ]);
      await expect(game.scope.getByText(`${results[1].moves} moves against Perfect`)).toBeVisible();
      expect(results[0].gameId).not.toBe(results[1].gameId);
      expect(context.serviceWorkers()).toEqual([]);
    });

    test('the first connection keeps the game; a new id starts afresh', async ({ page }) => {
      const game = await framedTable(page);
      await game.radio('Perfect').check();
      await game.radio('Computer').check();
      await game.toggleHint();
      await game.wait();
      await connectAndWait(page, 'one');
      await connectAndWait(page, 'one');
      await expect(game.history).toHaveCount(1);
      await game.move({ row: 2, count: 1 }, 'mouse');
      await game.wait(300);
      await connectAndWait(page, 'two');
      await game.wait(3000);
      await game.expectRows([3, 5, 7]);
      await expect(game.radio('Casual')).toBeChecked();
      await expect(game.radio('You')).toBeChecked();
      await expect(game.hint).not.toHaveAttribute('open');
    });
  });
}

for (const [state, results] of [
  ['still on show', 1],
  ['already cleared', 0],
]) {
  test(`a late host gets ${results} of a result ${state}`, async ({ page, hosts, host, table }) => {
    await openHost(page, hosts, frame(host));
    const game = await framedTable(table.page);
    await game.playToEnd();
    if (results === 0) await game.restart.click();
    for (const id of ['one', 'one', 'two', 'two']) await connectAndWait(page, id);
    expect(await heard(page, 'result')).toHaveLength(results);
  });
}

test('a frame with no width yet reports no height', async ({ page, hosts, host }) => {
  await openHost(page, hosts, frame(host, 'style="width: 0"'));
  await expect.poll(() => heard(page, 'ready')).toHaveLength(1);
  for (const id of ['one', 'one']) await connectAndWait(page, id);
  expect(await heard(page, 'resize')).toEqual([]);
  await page.locator('iframe').evaluate((frame) => frame.removeAttribute('style'));
  await expect.poll(() => heard(page, 'resize')).toHaveLength(1);
});

test('junk, and a sibling frame’s connect, are ignored', async ({ page, hosts, host }) => {
  await openHost(page, hosts, `${frame(host)}<iframe srcdoc="sibling"></iframe>`);
  await framedTable(page);
  const sibling = page.frames().find((frame) => frame.url() === 'about:srcdoc');
  await sibling.evaluate(
    (message) => parent.frames[0].postMessage(message, '*'),
    connect('sibling'),
  );
  const bad = connect('junk');
  for (const junk of [
    null,
    'connect',
    7,
    [],
    {},
    { ...bad, version: 2 },
    { ...bad, version: '1' },
    { ...bad, protocol: 'other' },
    { ...bad, type: 'result' },
    connect(5),
    connect('x'.repeat(201)),
  ]) {
    await send(page, junk);
  }
  await connectAndWait(page, 'x'.repeat(200));
  expect(await heard(page, 'connected')).toEqual([
    { ...ENVELOPE, type: 'connected', connectionId: 'x'.repeat(200) },
  ]);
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
