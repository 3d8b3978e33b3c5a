import {
  alerts,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from './support/fixtures';
import { goOffline, NETWORK_ERRORS } from './support/site';
import { Table } from './support/table';

test.use(PHONE);

const field = (page, name) => page.getByRole('textbox', { name });

test.describe(() => {
  test.use({ serviceWorkers: 'allow', expectedErrors: NETWORK_ERRORS });
  test('the cards answer offline', async ({ page, host }) => {
    await goOffline(page, host, 'guide.html');
    await page.getByRole('article').getByRole('link', { name: 'Theory' }).click();
    await field(page, 'First number').fill('4');
    await expect(page.getByRole('status', { name: 'Nim-product' })).toHaveText('15');
  });
});

test.describe(() => {
  test.beforeEach(({ page, host }) => page.goto(`${host.url}theory.html`));

  test('the nim-sum lists every winning move, and opens on the study table', async ({ page }) => {
    const sum = page.getByRole('status', { name: 'Nim-sum' });
    await field(page, 'Numbers').fill('3 5 7');
    await expect(sum).toContainText(/3 ⊕ 5 ⊕ 7 = 1.*3 to 2.*5 to 4.*7 to 6/s);
    await field(page, 'Numbers').fill('9999999 1000000');
    await expect(sum).toContainText(`= ${9999999 ^ 1000000}`);
    await expectNoSidewaysScroll(page);
    await page.getByRole('button', { name: '3 5 6' }).click();
    await expect(sum).toContainText(/3 ⊕ 5 ⊕ 6 = 0.*Lost/s);
    await page.getByRole('button', { name: '1 2 4' }).click();
    await expect(sum).toContainText(/1 ⊕ 2 ⊕ 4 = 7.*cutting the 4 to 3/s);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Try 1 2 4 on the study table' }).click();
    await new Table(page).expectRows([1, 2, 4]);
  });

  test('Grundy values follow the takes, and bad input leaves no stale answer', async ({ page }) => {
    const rows = page.getByRole('table', { name: 'Grundy values' }).locator('tbody tr');
    const advice = page.getByRole('status', { name: 'Winning move' });
    await field(page, 'Allowed takes').fill('2; 3');
    await expect(rows).toHaveCount(41);
    await expect(rows.nth(1).getByRole('cell')).toHaveText(['1', 'none', '0']);
    await expect(rows.nth(4).getByRole('cell')).toHaveText(['4', '0, 1', '2']);
    await field(page, 'Heaps').fill('1');
    await expect(advice).toContainText('no winning move');
    await field(page, 'Heaps').fill('4 995');
    await expect(advice).toHaveText(
      /^Values: 2 ⊕ 0 = 2. An N-position.*Take 3 from the heap of 4, leaving 1./,
    );
    await expect(advice).toContainText('period 5: 0, 0, 1, 1, 2');
    for (const [heaps, read] of [
      ['0-20', /0, 1, 2, .* 19 and 20\./],
      ['3-5-7', /3, 5 and 7\./],
    ]) {
      await field(page, 'Heaps').fill(heaps);
      await expect(field(page, 'Heaps')).toHaveAccessibleDescription(read);
    }
    await field(page, 'Allowed takes').fill('0, 101');
    await expect(alerts(page)).toContainText('“0” is too small');
    await expect(rows).toHaveCount(0);
    await expect(advice).toBeEmpty();
  });

  test('the nim-product is exact up to its limit', async ({ page }) => {
    const product = page.getByRole('status', { name: 'Nim-product' });
    for (const [first, second, expected] of [
      ['2', '2', '3'],
      ['0', '5', '0'],
      ['18446744073709551615', '1', '18446744073709551615'],
      ['18446744073709551616', '1', ''],
    ]) {
      await field(page, 'First number').fill(first);
      await field(page, 'Second number').fill(second);
      await expect(product).toHaveText(expected);
      await expectNoSidewaysScroll(page);
    }
    await expect(alerts(page)).toContainText('too large');
    await expect(
      page.getByRole('table', { name: 'Nim-products below 16' }).getByRole('cell'),
    ).toHaveCount(256);
  });

  test('the 2 by 2 game is solved as it is edited', async ({ page }) => {
    const solution = page.getByRole('status', { name: 'Equilibria' });
    await expect(solution).toContainText(/Row mixes 1\/2 Heads with 1\/2 Tails.*value is 0/s);
    await page.getByRole('button', { name: 'Prisoner’s dilemma' }).click();
    await expect(solution).toHaveText(
      'Pure equilibrium. Row plays Defect; Column plays Defect. It pays Row 1 and Column 1.',
    );
    const payoff = field(page, 'Row’s payoff for Cooperate, Defect');
    await payoff.fill('1');
    await expect(solution).toContainText('infinitely many');
    await payoff.fill('1,5');
    await expect(alerts(page)).toContainText('Cooperate, Defect: “1,5” is ambiguous');
    await expect(solution).toHaveText('');
    await payoff.fill('-10000');
    expect(await payoff.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
    await expect(payoff).not.toHaveAccessibleDescription('Best reply');
    await expect(field(page, 'Row’s payoff for Defect, Defect')).toHaveAccessibleDescription(
      'Best reply',
    );
  });
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test('the cards read without JavaScript, and each link between them lands', async ({
    page,
    host,
  }) => {
    await page.goto(`${host.url}theory.html`);
    await expect(page.getByRole('heading', { level: 2 })).toHaveCount(4);
    await expect(page.getByText('2 ⊗ 2 = 3')).toBeVisible();
    for (const link of await page.locator('main a[href^="#"]').all()) {
      await expect(page.locator(await link.getAttribute('href'))).toHaveAccessibleName(
        await link.textContent(),
      );
    }
  });
});

test('what was typed survives an anchor, Back and sharing', async ({ page, context, host }) => {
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
  await page.goBack();
  await expect(page.getByRole('status', { name: 'Winning move' })).toContainText('Take 10 from');
});

test('working is folded until asked for, and the page prints whole', async ({ page, host }) => {
  await page.goto(`${host.url}theory.html#nimbers`);
  const working = page.getByText('6⊗9 = (4⊕2)⊗(8⊕1) = 11⊕4⊕12⊕2 = 1');
  await expect(working).toBeHidden();
  await page
    .getByRole('region', { name: 'Nimber multiplication' })
    .getByText('Show the working')
    .click();
  await expect(working).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  const table = page.getByRole('group', { name: 'Grundy values' });
  expect(await table.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});
