import { alerts, expect, expectAccessible, PHONE } from './support/fixtures';
import { test } from './support/study';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
const REVIEW =
  '#rows=3,5,7&seats=person,casual&moves=2from3,3from2,4from3,1from1,1from2,1from3,1from2,2from1&review';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a review opens at the last slip, with the better move in view until the next one @sweep', async ({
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
    expect((await banner.boundingBox()).y).toBeLessThan(place.y);
    await table.take.tap();
    await expect(banner).toBeHidden();
    expect(await table.take.boundingBox()).toEqual(place);
  });

  test('with long rows, Undo stays by Take and says what it undid @sweep', async ({ study }) => {
    const table = await study('#rows=31,31,31&seats=person,person&moves=2from3');
    await expect(table.text('Player 1 took 2 from row 3.')).toBeInViewport();
    await expect(table.button('Undo')).toBeInViewport({ ratio: 0.99 });
    await table.button('Undo').tap();
    await expect(table.text('Undid move 1, 2 from row 3.')).toBeInViewport();
  });
});

test('a prepared game of Nim-7 is stepped through on a projector', async ({ page, study }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const table = await study('#rows=7&most=2&seats=person,person&moves=1from1,2from1&at=0');
  await table.button('Table only').click();
  await expect(field(page, 'Rows')).toBeHidden();
  await expect(table.take).toBeFocused();
  for (const [key, left] of [
    ['PageDown', 6],
    ['PageDown', 4],
    ['PageUp', 6],
    ['PageDown', 4],
  ]) {
    await page.keyboard.press(key);
    await table.expectRows([left]);
  }
  await page.reload();
  const size = (part) => part.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  for (const [words, least] of [
    ['Player 1’s turn', 40],
    ['4', 40],
    ['4 counters left', 40],
    ['The last counter wins. Take at most 2.', 28],
    ['Player 2 took 2 from row 1.', 28],
  ]) {
    await expect(table.text(words)).toBeInViewport({ ratio: 0.99 });
    expect(await size(table.text(words)), words).toBeGreaterThanOrEqual(least);
  }
  await expect(table.counter(1, 1)).toHaveCSS('opacity', '1');
  expect((await table.counter(1, 1).boundingBox()).width).toBeGreaterThanOrEqual(120);
  await expectAccessible(page);
  await page.keyboard.press('1');
  await page.keyboard.press('Escape');
  await expect(table.selected).toHaveCount(0);
  await expect(field(page, 'Rows')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(field(page, 'Rows')).toBeVisible();
});

test('four rows in bundles, or eight plain, fit a projector with the controls and a review @sweep', async ({
  page,
  study,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const link of [
    '3,5,7,9&balance',
    '31,30,29,28&balance',
    '1,3,5,7,9,11,13,31',
    '3,5,7&balance&moves=2from3&review',
  ]) {
    const table = await study(`#view=table&seats=person,person&rows=${link}`);
    const rows = page.getByRole('group', { name: /^Row/ });
    await expect(rows).toHaveCount(link.split(',').length);
    const buttons = ['Undo', 'Redo', 'Restart', 'See the balance'].map(table.button);
    for (const part of [rows.first(), rows.last(), page.getByText(/counters left$/), ...buttons])
      await expect(part, link).toBeInViewport({ ratio: 0.99 });
  }
  await expect(alerts(page)).toBeInViewport({ ratio: 0.99 });
});

test('six positions go out with help off, and six outcomes come back as text @sweep', async ({
  page,
  context,
  study,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const table = await study();
  await table.text('Share').click();
  await field(page, 'Positions').fill('a) 1, 2\nNim(1,1)\n3 + 4\n2; 2\n5\n6');
  await page.getByRole('checkbox', { name: 'Link without help' }).check();
  await table.button('One row 7, at most 2').click();
  await page.reload();
  await expect(table.text('(no limit, help off)')).toBeVisible();
  await page.getByRole('link', { name: 'Open or print 6 positions' }).click();
  await expect(page).toHaveURL(
    /learn\.html#help=off&rows=1,2&rows=1,1&rows=3,4&rows=2,2&rows=5&rows=6$/,
  );
  await table.ready();
  await expect(page.getByRole('button', { name: /^Show/ })).toHaveCount(0);
  await expect(page.getByText('Answer key')).toHaveCount(0);
  const press = (name) =>
    table
      .button(name)
      .click()
      .then(() => table.wait());
  for (const names of [['Go first'], ['Go first', 'Try again', 'Go second']]) {
    for (const name of names) await press(name);
    await table.playToEnd();
    await press('Next');
  }
  await press('Skip');
  await table.button('Results').click();
  await expect(page.getByRole('table', { name: 'Results' }).getByRole('row')).toHaveCount(7);
  await expectAccessible(page);
  await table.button('Copy results').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Help was off[^]*1\/2\): First try[^]*After a slip[^]*Skipped[^]*3 not yet tried\.$/,
  );
  await table.button('Play position 3').click();
  await expect(page).toHaveURL(/#help=off&.*position=3$/);
});

test('a pasted set becomes one link, which a pupil plays and a teacher prints', async ({
  page,
  study,
}) => {
  const table = await study();
  await table.text('Share').click();
  await field(page, 'Positions').fill('1\t2\n3 99\n1 1\n3 4 5\n1 2 3\n7 10\n1 3 5 7');
  await expect(alerts(page)).toContainText('correct or delete line 2.');
  await field(page, 'Positions').fill('1\t2\n1 1\n3 4 5\n1 2 3\n7 10\n1 3 5 7');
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
  await expect(page.getByRole('list', { name: 'Answer key' })).toContainText(
    /1\/2\. Go first.*It leaves 1\/1.*1\/1\. Go second\..*It leaves 1\/4\/5.*5 =\s+4.*\+\s+1/s,
  );
  await expect(page.getByText(/^Name:/)).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);

  await page.emulateMedia({ media: 'screen' });
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Open or print 6 positions' })).toBeVisible();
});

test('a study position prints on one page, without controls @sweep', async ({ page, study }) => {
  for (const rows of ['3,5,7', Array(8).fill(31), `${Array(8).fill(31)}&balance`]) {
    const table = await study(`#rows=${rows}`);
    await expect.poll(table.rows).toHaveLength(String(rows).split(',').length);
    expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(1);
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button', { name: /^(?!Row)/ })).toHaveCount(0);
});

test('a double press on Leave opens nothing that was under it', async ({ page, study }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const table = await study('#rows=3,5,7&view=table');
  const { x, y, width, height } = await table.button('Leave').boundingBox();
  await page.evaluate(() => {
    window.followed = [];
    addEventListener('click', ({ target }) => target.href && followed.push(target.href));
  });
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  expect(await page.evaluate(() => followed)).toEqual([]);
  await expect(table.button('Table only')).toBeVisible();
});

test('on a phone, a deal of five rows shows row 1 @sweep', async ({ page, study }) => {
  await page.setViewportSize(PHONE.viewport);
  const table = await study();
  await field(page, 'Rows').fill('1 3 5 7 9');
  await table.button('Deal').click();
  for (const part of [table.text('Row 1'), table.take])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test('on a phone, the study table says when rows are out of sight @sweep', async ({
  page,
  study,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await study('#rows=1,3,5,7,9,2');
  await expect(page.getByText('More below: there are 6 rows')).toBeInViewport({ ratio: 0.99 });
  await study('#rows=3,5,7');
  await expect(page.getByText('More below')).toBeHidden();
});

test('on a projector, a selection moves no row @sweep', async ({ page, study }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const table = await study('#rows=3,5,7&seats=person,person&view=table');
  const before = await table.counter(3, 1).boundingBox();
  await table.counter(3, 5).click();
  await table.expectSelected(3, [5, 6, 7]);
  expect(await table.counter(3, 1).boundingBox()).toEqual(before);
});

test('on a sideways phone, the sign for hidden rows fits, and takes no press @sweep', async ({
  page,
  host,
  table,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  for (const file of ['study.html', 'learn.html']) {
    await page.goto(`${host.url}${file}#rows=1,3,5,7,9,11,13,15`);
    await table.ready();
    const sign = page.getByText('More below');
    await expect(sign).toBeInViewport({ ratio: 0.99 });
    await expect(sign).toHaveCSS('pointer-events', 'none');
    await page
      .getByText(/counters left$/)
      .evaluate((total) => total.scrollIntoView({ block: 'center' }));
    await expect(sign).toBeHidden();
  }
});
