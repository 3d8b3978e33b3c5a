import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/fixtures';
import { goOffline, NETWORK_ERRORS } from './support/site';
import { Table } from './support/table';

test.use(PHONE);

const field = (page, name) => page.getByRole('textbox', { name });

test.describe(() => {
  test.use({ serviceWorkers: 'allow', expectedErrors: NETWORK_ERRORS });
  test('the cards answer offline @sweep', async ({ page, host }) => {
    await goOffline(page, host, 'guide.html');
    await page.getByRole('article').getByRole('link', { name: 'Theory' }).click();
    await field(page, 'First number').fill('4');
    await expect(page.getByRole('status', { name: 'Nim-product' })).toHaveText('15');
  });
});

test('the cards fit a phone with their longest numbers, and print whole @sweep', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}theory.html`);
  for (const [name, text] of [
    ['Numbers', '9999999 1000000'],
    ['First number', '2'],
    ['Second number', '1'],
    ['First number', '18446744073709551615'],
    ['First number', '18446744073709551616'],
    ['First number', '2'],
  ]) {
    await field(page, name).fill(text);
    await expectNoSidewaysScroll(page);
  }
  await page.getByRole('button', { name: '1 2 4' }).click();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Prisoner’s dilemma' }).click();
  await field(page, 'Row’s payoff for Silent, Confess').fill('-10000');
  const payoff = field(page, 'Row’s payoff for A, B');
  expect(await payoff.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);

  await page.emulateMedia({ media: 'print' });
  const table = page.getByRole('group', { name: 'Grundy values' });
  expect(await table.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test('what was typed survives an anchor, Back and sharing @sweep', async ({
  page,
  context,
  host,
}) => {
  await page.goto(`${host.url}theory.html`);
  await field(page, 'Allowed takes').fill('{1,2,...,10}');
  await field(page, 'Heaps').fill('21');
  await page.getByRole('link', { name: 'Nimber multiplication' }).first().click();
  await expect(page).toHaveURL(/#nimbers&takes=.*&heaps=21$/);
  const shared = await context.newPage();
  await shared.goto(page.url());
  await expect(shared.getByRole('heading', { name: 'Nimber multiplication' })).toBeInViewport();
  await expect(field(shared, 'Allowed takes')).toHaveValue('{1,2,...,10}');

  await page.getByRole('link', { name: 'Play this game on the study table' }).click();
  await expect(page).toHaveURL(/study\.html#rows=21&most=10$/);
  await new Table(page).ready();
  await page.goBack();
  await expect(page.getByRole('status', { name: 'Winning move' })).toContainText('Take 10 from');
});

test('a link to the card that the page opened at is followed, and Back returns', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}theory.html#nimbers`);
  await field(page, 'Numbers').fill('9 4');
  await expect(page).toHaveURL(/#nim-sum&numbers=9\+4$/);
  await page.getByRole('link', { name: 'Nimber multiplication' }).first().click();
  await expect(page).toHaveURL(/#nimbers&numbers=9\+4$/);
  await page.goBack();
  await expect(page).toHaveURL(/#nim-sum&numbers=9\+4$/);
});

test('the Grundy table shows whole rows at each end @sweep', async ({ page, host }) => {
  await page.goto(`${host.url}theory.html`);
  const cut = await page.getByRole('group', { name: 'Grundy values' }).evaluate((box) =>
    [0, box.scrollHeight].flatMap((top) => {
      box.scrollTo({ top });
      const edge = box.getBoundingClientRect().bottom;
      return [...box.querySelectorAll('tr')].filter((row) => {
        const { top, bottom } = row.getBoundingClientRect();
        return top < edge - 1 && bottom > edge + 1;
      });
    }),
  );
  expect(cut).toEqual([]);
});
