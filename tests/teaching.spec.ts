import { alerts, expect, expectAccessible, PHONE } from './support/fixtures';
import { listed, test } from './support/study';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
const REVIEW =
  '#rows=3,5,7&seats=person,casual&moves=2from3,3from2,4from3,1from1,1from2,1from3,1from2,2from1&review';

test('with a limit, counters and keys offer only legal takes', async ({ page, study }) => {
  const table = await study();
  await field(page, 'Rows').fill('23');
  await field(page, 'Take at most').fill('4');
  await page.getByRole('combobox', { name: 'Player 2' }).selectOption('Casual');
  await expect(page).toHaveURL(/#rows=23&most=4&seats=person,casual$/);
  await table.button('7, at most 2').click();
  await expect(table.text('The last counter wins. Take at most 2.')).toBeVisible();
  await expect(table.counter(1, 5)).toBeDisabled();
  await table.counter(1, 5).click({ force: true });
  await expect(table.selected).toHaveCount(0);
  for (let press = 0; press < 4; press++) await page.keyboard.press('ArrowLeft');
  await table.expectSelected(1, [6, 7]);
  await table.toggleHint();
  await expect(table.hint).toContainText('Take 1 from row 1. That leaves a multiple of 3');
});

test('moves are judged only when asked, or at the end, where a loss offers the review', async ({
  page,
  study,
}) => {
  const table = await study('#rows=2,3');
  await table.play([1, 1]);
  await expect(listed(page, 'All moves').first()).toHaveText('1. You took 1 from row 1');
  await table.button('Judge the moves').click();
  await expect(listed(page, 'All moves').first()).toContainText('Threw away a win');
  await table.playToEnd();
  await expect(listed(page, 'All moves').last()).toContainText('Kept the win');
  await table.button('Review this game').click();
  await table.expectRows([2, 3]);
});

test('where no win existed, the review offers the first move', async ({ page, study }) => {
  const table = await study(
    '#rows=1,2&seats=perfect,person&moves=1from2,1from1,1from2&review=last',
  );
  await expect(alerts(page)).toContainText('No win existed');
  await table.button('Move first').click();
  await expect(page).toHaveURL(/#rows=1,2&seats=person,perfect$/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a review opens at the last slip, with the better move in view until the next one', async ({
    page,
    study,
  }) => {
    await (await study(REVIEW)).expectRows([3, 5, 7]);
    const table = await study(`${REVIEW}=last`);
    await table.expectRows([2, 1, 0]);
    const banner = alerts(page);
    await table.counter(1, 2).tap();
    await expect(banner).toContainText('Take 1 from row 1 instead. That leaves two equal rows');
    for (const part of [
      table.text('Row 1'),
      table.text('3 counters left'),
      table.take,
      table.button('Undo'),
      banner,
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expectAccessible(page);
    const place = await table.take.boundingBox();
    await table.take.tap();
    await expect(banner).toBeHidden();
    expect(await table.take.boundingBox()).toEqual(place);
  });

  test('with long rows, Undo stays by Take and says what it undid', async ({ study }) => {
    const table = await study('#rows=31,31,31&seats=person,person&moves=2from3');
    await expect(table.text('Player 1 took 2 from row 3.')).toBeInViewport();
    await expect(table.button('Undo')).toBeInViewport({ ratio: 0.99 });
    await table.button('Undo').tap();
    await expect(table.text('Undid move 1, 2 from row 3.')).toBeInViewport();
  });
});

test('Table only fills a projector, and Escape leaves', async ({ page, study }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const table = await study('#rows=7,10,3');
  await table.button('Table only').click();
  await expect(field(page, 'Rows')).toBeHidden();
  await expect(table.take).toBeFocused();
  const pebble = await table
    .counter(2, 10)
    .locator('span')
    .evaluate((span) => parseFloat(getComputedStyle(span, '::after').width));
  expect(pebble).toBeGreaterThanOrEqual(120);
  for (const part of [
    table.counter(1, 1),
    table.counter(3, 3),
    table.text('Your turn'),
    table.take,
    table.button('Undo'),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await page.keyboard.press('Escape');
  await expect(field(page, 'Rows')).toBeVisible();
});

test('a pasted set becomes one link, which a pupil plays and a teacher prints', async ({
  page,
  study,
}) => {
  const table = await study();
  await table.text('Exercise set').click();
  await field(page, 'Positions').fill('1\t2\nthree\n1 1\n3 4 5\n1 2 3\n7 10\n1 3 5 7');
  await expect(alerts(page)).toContainText('Line 2 is left out');
  await page.getByRole('link', { name: 'Open or print 6 positions' }).click();
  await expect(page).toHaveURL(/learn\.html#rows=1,2&rows=1,1&rows=3,4,5&/);
  await expect(table.text('Position 1 of 6')).toBeVisible();
  await table.button('Go first').click();
  await table.wait();
  await table.playToEnd();
  await table.button('Next').click();
  await expect(table.text('Position 2 of 6')).toBeVisible();
  for (const format of ['A4', 'Letter']) {
    expect(
      pagesIn(
        await page.pdf({
          format,
          margin: { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' },
        }),
      ),
    ).toBe(2);
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('listitem').nth(1)).toContainText('1/1. Go second.');
  await expect(page.getByRole('button')).toHaveCount(0);

  await page.emulateMedia({ media: 'screen' });
  await page.goBack();
  await expect(table.text('Position 1 of 6')).toBeVisible();
  await page.goBack();
  await table.text('Exercise set').click();
  await expect(page.getByRole('link', { name: 'Open or print 6 positions' })).toBeVisible();
});

test('a study position prints on one page, without controls', async ({ page, study }) => {
  for (const rows of ['3,5,7', Array(8).fill(31), `${Array(8).fill(31)}&balance`]) {
    const table = await study(`#rows=${rows}`);
    await expect.poll(table.rows).toHaveLength(String(rows).split(',').length);
    expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(1);
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button', { name: /^(?!Row)/ })).toHaveCount(0);
});
