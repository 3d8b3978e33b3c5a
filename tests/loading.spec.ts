import { expect, sweepUnless, test } from './support/fixtures';

/** Sends a page up to its bundle, and returns a function that sends the rest. */
async function loadWithoutBundle(page, host, address = 'index.html') {
  let sendRest;
  host.intercept = ({ path, response, files }) => {
    if (!path.endsWith('.html')) return false;
    const html = files.get(path).toString();
    const bundle = html.indexOf('<script>', html.indexOf('<body'));
    response.write(html.slice(0, bundle));
    sendRest = () => response.end(html.slice(bundle));
    return true;
  };
  await page.goto(host.url + address, { waitUntil: 'commit' });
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
  await expect(table.take).toHaveText('Take 2 counters');
  await expect(table.take).toBeEnabled();
  sendRest();
  await table.ready();
  await expect(table.take).toHaveText('Take 2 counters');
  await table.expectSelected(2, [4, 5]);
  await table.counter(3, 7).click();
  await table.expectSelected(3, [7]);
  await page.keyboard.press('Enter');
  await table.wait(200);
  await table.expectRows([3, 5, 6]);
});

test('an early Take is kept, and played once however often it was pressed', async ({
  page,
  host,
  table,
}) => {
  const sendRest = await loadWithoutBundle(page, host);
  await table.counter(3, 7).click();
  await table.take.dblclick();
  await expect(table.take).toHaveAccessibleDescription(/^Taking 1 from row 3/);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await table.counter(1, 1).click();
  sendRest();
  await table.expectPhase('committing');
  await table.wait(3000);
  await expect(table.history).toHaveText([/^Computer/, 'You took 1 from row 3']);
  await expect(table.take).toHaveText('Take');
});

test('Escape clears an early selection @sweep', async ({ page, host, table }) => {
  const sendRest = await loadWithoutBundle(page, host);
  await table.counter(3, 6).click();
  await page.keyboard.press('Escape');
  await expect(table.take).toBeDisabled();
  sendRest();
  await table.ready();
  await expect(table.selected).toHaveCount(0);
});

test('an early Restart or setting drops an early move @sweep', async ({ page, host, table }) => {
  const sendRest = await loadWithoutBundle(page, host);
  for (const control of [table.restart, table.radio('Perfect')]) {
    await table.move({ row: 2, count: 2 }, 'mouse');
    await control.click();
    await expect(table.selected).toHaveCount(0);
  }
  sendRest();
  await table.ready();
  await table.wait();
  await table.expectRows([3, 5, 7]);
});

for (const [address, own] of [
  ['learn.html#step=make-equal', '7 counters left'],
  ['learn.html#step=recap', 'How to win'],
  ['learn.html?rows=9,9', '18 counters left'],
  ['study.html#rows%3D9', '9 counters left'],
  ['theory.html#nim-sum&numbers=9+9', '9 ⊕ 9 = 0'],
]) {
  test(`${address} shows no other place while it loads${sweepUnless(address.startsWith('study'))}`, async ({
    page,
    host,
    table,
  }) => {
    const sendRest = await loadWithoutBundle(page, host, address);
    await expect(page.getByRole('banner')).toBeVisible();
    expect(await page.getByRole('main').innerText()).toBe('');
    await page.mouse.click(700, 300);
    sendRest();
    await expect(table.text(own)).toBeVisible();
  });
}

test('early settings and hint are kept; Computer first drops the tap @sweep', async ({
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

test('the study table keeps a set and the players that were chosen while it loaded', async ({
  page,
  host,
  table,
}) => {
  const sendRest = await loadWithoutBundle(page, host, 'study.html');
  await page.getByRole('combobox', { name: 'Player 2' }).selectOption('Person');
  await page.getByRole('textbox', { name: 'Rows' }).fill('9 9');
  await table.text('Share').click();
  await page.getByRole('checkbox', { name: 'Link without help' }).check();
  await page.getByRole('textbox', { name: 'Positions' }).fill('1 2');
  sendRest();
  await table.ready();
  await table.wait();
  await expect(page).toHaveURL(/#rows=3,5,7&seats=person,person&sethelp=off&set=1\+2$/);
  await expect(page.getByRole('textbox', { name: 'Rows' })).toHaveValue('9 9');
});

test('the inspector keeps the speed and the opponent that were chosen while it loaded @sweep', async ({
  page,
  host,
  table,
}) => {
  const sendRest = await loadWithoutBundle(page, host, 'chart.html');
  const chosen = ['Slow motion', 'Perfect'].map(table.radio);
  for (const radio of chosen) await radio.check();
  sendRest();
  await table.ready();
  for (const radio of chosen) await expect(radio).toBeChecked();
  await table.radio('Context').check();
  await expect(page.getByRole('region', { name: 'Context' })).toContainText('perfect');
});
