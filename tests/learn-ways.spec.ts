// Focus, the Steps sheet and the scroll position, as someone moves between places.
import { expect, PHONE, test } from './support/fixtures';

const scrolled = (page) => () => page.evaluate(() => Math.round(scrollY));

test('a step that is chosen in the side list gives focus to its task', async ({
  page,
  host,
  table,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto(`${host.url}learn.html`);
  await table.ready();
  await page.getByRole('link', { name: 'Make them equal' }).press('Enter');
  await table.expectRows([2, 5]);
  await expect(table.take).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Practice has its name and Steps, and Back closes the sheet', async ({
    page,
    host,
    table,
  }) => {
    await page.goto(`${host.url}learn.html#step=whole-game`);
    await table.ready();
    await table.button('Go first').tap();
    await page.goto(`${host.url}learn.html#practice=larger`);
    await expect(
      page.getByRole('group', { name: 'Practice' }).getByText('Practice'),
    ).toBeInViewport({ ratio: 1 });
    await table.button('Steps').tap();
    await expect(
      page.getByRole('dialog').getByRole('link', { name: 'A long game Your place' }),
    ).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('link', { name: 'Practice' })).toBeInViewport();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  test('Recap leads back to the place in the course', async ({ page, host, table }) => {
    await page.goto(`${host.url}learn.html#step=eights&part=2`);
    await table.ready();
    await table.button('8').tap();
    await page.goto(`${host.url}learn.html#step=recap`);
    await page.getByRole('link', { name: 'Back to the course' }).tap();
    await expect(page.getByRole('heading', { name: 'Eights (2/2)' })).toBeVisible();
  });

  test('a long Results comes back as it was left', async ({ page, host, table }) => {
    const set = Array.from({ length: 20 }, (_, at) => `rows=2,${at + 1}`).join('&');
    await page.goto(`${host.url}learn.html#${set}&position=end`);
    const last = page.getByRole('button', { name: /^Play/ }).last();
    await last.scrollIntoViewIfNeeded();
    const top = await scrolled(page)();
    expect(top).toBeGreaterThan(300);
    await last.tap();
    await table.expectRows([2, 20]);
    await table.button('Results').tap();
    await expect.poll(scrolled(page)).toBe(top);
  });

  test('Back returns to the study table’s Share', async ({ page, host, table }) => {
    await page.goto(`${host.url}study.html#rows=3,5,7&set=3,4,5%0A1,2,3`);
    await table.ready();
    const link = page.getByRole('link', { name: 'Theory' });
    await link.scrollIntoViewIfNeeded();
    const top = await scrolled(page)();
    expect(top).toBeGreaterThan(600);
    await link.tap();
    await page.waitForURL(/theory/);
    await page.goBack();
    await table.ready();
    await expect.poll(scrolled(page)).toBe(top);
  });
});
