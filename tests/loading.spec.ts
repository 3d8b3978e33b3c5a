import { expect, test } from './support/fixtures';

/** Sends the game page up to its bundle, and returns a function that sends the rest. */
async function loadWithoutBundle(page, host) {
  let sendRest;
  host.intercept = ({ path, response, files }) => {
    if (!path.endsWith('index.html')) return false;
    const html = files.get(path).toString();
    const bundle = html.indexOf('<script>', html.indexOf('<body'));
    response.write(html.slice(0, bundle));
    sendRest = () => response.end(html.slice(bundle));
    return true;
  };
  await page.goto(host.url, { waitUntil: 'commit' });
  return sendRest;
}

test('a tap is answered before the bundle, and the last one is adopted', async ({
  page,
  host,
  table,
}) => {
  const sendRest = await loadWithoutBundle(page, host);
  await table.counter(1, 1).click();
  await table.expectSelected(1, [1, 2, 3]);
  await table.counter(2, 4).click();
  await table.expectSelected(2, [4, 5]);
  await expect(table.take).toHaveAttribute('aria-disabled', 'true');
  sendRest();
  await expect(table.take).toHaveText('Take 2 counters');
  await table.expectSelected(2, [4, 5]);
  await table.counter(3, 7).click();
  await table.expectSelected(3, [7]);
  await page.keyboard.press('Enter');
  await table.wait(200);
  await table.expectRows([3, 5, 6]);
});

test('early settings and hint are kept; Computer first drops the tap', async ({
  page,
  host,
  table,
}) => {
  const sendRest = await loadWithoutBundle(page, host);
  await table.radio('Perfect').check();
  await table.radio('Computer').check();
  await table.toggleHint();
  await table.counter(3, 1).click();
  sendRest();
  await table.expectPhase('computerThinking');
  await expect(table.selected).toHaveCount(0);
  await expect(table.hint).toHaveAttribute('open');
  await expect(table.radio('Perfect')).toBeChecked();
  await expect(table.radio('Computer')).toBeChecked();
  await table.wait();
  await table.playToEnd();
  await expect(page.getByText(/moves against Perfect/)).toBeVisible();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test('without JavaScript the page says that it needs it', async ({ page, host }) => {
    await page.goto(host.url);
    // Role and text queries never look inside noscript.
    await expect(page.locator('noscript p')).toBeVisible();
    expect(await page.locator('noscript p').textContent()).toContain('The game needs JavaScript');
  });
});
