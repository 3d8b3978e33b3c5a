import { STEPS } from '../src/lib/learn/steps';
import { alerts, expect, expectAccessible, PHONE, test as base } from './support/fixtures';
import { rightAction } from './support/learner';
import { moverWins } from './support/oracle';

const test = base.extend({
  learn: ({ page, host, table }, use) =>
    use(async (fragment = '') => {
      await page.goto(`${host.url}learn.html${fragment}`);
      await table.ready();
      return table;
    }),
});

test.use(PHONE);

/** Presses a button, and waits until the next press would count. */
async function press(table, name, by = 'script') {
  const button = table.button(name);
  if (by === 'touch') await button.tap();
  else if (by === 'keyboard') await button.press('Enter');
  else await button.dispatchEvent('click');
  await table.wait();
}

/** What is on show, and which of it is off the screen, too small, or under the controls. */
const read = (table) =>
  table.root.evaluate((root) => {
    const all = (selector) => [...root.querySelectorAll(selector)];
    const controls = root.querySelector('.controls').getBoundingClientRect();
    const hidden = all('.words p, .pebble, .tray > p, #note, .buttons > *').filter((part) => {
      const { top, bottom, right, width } = part.getBoundingClientRect();
      const under =
        !part.closest('.controls') && right > controls.left && bottom > controls.top + 1;
      return top < 0 || bottom > innerHeight || under || width < 23.9;
    });
    return {
      say: root.querySelector('.words p').textContent,
      headline: root.querySelector('.headline').textContent.trim(),
      note: root.querySelector('#note').textContent,
      buttons: all('.buttons > *').map((button) => ({ label: button.textContent.trim() })),
      rows: all('[data-row]').map((row) => Number(/, (\d+)/.exec(row.ariaLabel)[1])),
      hidden: hidden.map((part) => part.outerHTML.slice(0, 80)),
    };
  });

/** Does the task on show, and checks each of its screens. */
async function solve(table, by) {
  for (;;) {
    const screen = await read(table);
    const { rows, headline } = screen;
    expect(screen.hidden, `${headline} ${screen.note}`).toEqual([]);
    if (screen.buttons[0].label === 'Next') return;
    if (headline === 'Your turn') return table.playToEnd({ by });
    const side = headline === 'Who should start?' && (moverWins(rows) ? 'Go first' : 'Go second');
    const action = side ? { press: [side] } : rightAction(screen, rows);
    if (action.take) await press(table, screen.buttons[0].label, by);
    for (const name of action.press ?? []) await press(table, name, by);
    for (const key of action.select ? '123' : '') await table.page.keyboard.press(key);
  }
}

for (const [by, viewport] of [
  ['touch', PHONE.viewport],
  ['keyboard', { width: 844, height: 390 }],
]) {
  test(`the whole course by ${by} fits ${viewport.width}x${viewport.height}, and ends in a pass`, async ({
    page,
    learn,
  }) => {
    await page.setViewportSize(viewport);
    const table = await learn();
    for (const [at, { tasks }] of STEPS.entries()) {
      for (let part = 0; part < tasks.length; part++) {
        await expect(page.getByText(`Step ${at + 1} of ${STEPS.length + 1}`)).toBeInViewport();
        await solve(table, by);
        if (by === 'keyboard') await expect(table.button('Next')).toBeFocused();
        await press(table, 'Next', by);
      }
    }
    await expect(page).toHaveURL(/#step=test$/);
    for (const last of [false, false, true]) {
      await expect(table.button('Show me how')).toBeHidden();
      await solve(table, by);
      if (!last) await press(table, 'Next', by);
    }
    await expect(page.getByRole('heading', { name: /^Passed/ })).toBeFocused();
    await expect(page.getByTitle('Done')).toHaveCount(STEPS.length + 1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await table.button('New test').click();
    await expect(table.button('Go first')).toBeVisible();
  });
}

test('the recap fits one screen, and focus stays in the page on the way there and back', async ({
  page,
  learn,
}) => {
  const table = await learn('#step=copy');
  await table.button('Start').focus();
  await page.getByRole('link', { name: 'Recap' }).dispatchEvent('click');
  await expect(page.getByRole('heading', { name: 'How to win' })).toBeFocused();
  await expect(page.getByRole('link', { name: 'Play the game' })).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByTitle('Done')).toHaveCount(0);
  await expectAccessible(page);
  await page.goBack();
  await expect(table.button('Start')).toBeFocused();
});

test('a question is answered on the table itself, and announced', async ({ page, learn }) => {
  const table = await learn('#step=eights&part=2');
  await press(table, 'Row 2, bundle of 8', 'touch');
  await expect(table.live).toContainText('Two rows have an 8, so each 8 has a partner.');
  for (const name of ['Row 1, bundle of 2', 'Row 1, bundle of 4', 'Row 3, bundle of 4'])
    await press(table, name, 'touch');
  await expect(table.live).toContainText('Cover that row');
  await expect(table.button('4')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText('(2/2)')).toBeVisible();
});

for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
  test(`Show me how walks four long rows within ${viewport.width}x${viewport.height}`, async ({
    page,
    learn,
  }) => {
    await page.setViewportSize(viewport);
    const table = await learn('#practice=larger');
    for (const fragment of ['', '#rows=6,7,9,11']) {
      if (fragment) await learn(fragment);
      else
        while (!moverWins(await table.rows()) || (await table.rows())[3] < 9)
          await press(table, 'Skip');
      for (const name of [
        'Show me how',
        'Next question',
        'Next question',
        'Back to the table',
        'Go first',
      ]) {
        await press(table, name);
        expect((await read(table)).hidden).toEqual([]);
      }
      await expect(table.take).toBeEnabled();
      await expect(table.take).toHaveAccessibleDescription(/must keep \d+, so take/);
      await expect(page.getByText('More below')).toBeHidden();
    }
  });
}

test('a set that cannot fit says so until its last row is in view', async ({ page, learn }) => {
  const table = await learn('#rows=9,9,9,9,9,9,9,20');
  await expect(page.getByText('More below: there are 8 rows')).toBeInViewport();
  await table.text('83 counters left').evaluate((total) => total.scrollIntoView());
  await expect(page.getByText('More below')).toBeHidden();

  await learn('#rows=1,2,3,4&rows=31,31,31,31&rows=1,2,3,5');
  for (const visible of [true, false]) {
    await press(table, 'Skip');
    await expect(page.getByText('More below')).toBeVisible({ visible });
  }
});

test('Enter never answers a question', async ({ page, learn }) => {
  const table = await learn('#step=pair-up');
  for (let question = 1; question < 3; question++) await press(table, 'Next question');
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('Enter');
  await expect(table.text('Question 3 of 3')).toBeVisible();
});

test('one press acts once, and the link to the first place still works', async ({
  page,
  learn,
}) => {
  const table = await learn('#rows=1&rows=2,2&rows=3&rows=4');
  await solve(table, 'keyboard');
  for (const key of ['Enter', 'Enter', 'Space']) await page.keyboard.press(key);
  await table.wait();
  await expect(table.text('Who should start?')).toBeVisible();
  const { x, y } = await table.button('Skip').boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 9, y + 9);
  await expect(table.text('Position 3 of 4')).toBeVisible();
  await expect(page.getByTitle('Done')).toHaveText(['Position 1']);
  await page.getByRole('link', { name: 'Position 1' }).tap();
  await expect(table.text('Position 1 of 4')).toBeVisible();
});

test('at 320x568 the steps, the bundles and Take fit one screen', async ({ page, learn }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const table = await learn('#step=beat-perfect');
  await expect(page.getByRole('link', { name: 'The test' })).toBeInViewport();
  expect((await read(table)).hidden).toEqual([]);
  expect((await table.counter(3, 7).boundingBox()).width).toBeGreaterThanOrEqual(36);
});

test('with 200% text, a verdict comes into view, and so do a new step’s words', async ({
  page,
  learn,
}) => {
  const table = await learn('#step=take-all');
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await table.playToEnd();
  for (const part of [table.text('You win'), table.button('Next')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await press(table, 'Next');
  await expect(page.locator('.words').getByText('These two rows are equal')).toBeInViewport({
    ratio: 0.99,
  });
});

test('an unknown step is named, and Practice keeps the place in the course', async ({
  page,
  learn,
}) => {
  const table = await learn('#step=nothing');
  await expect(alerts(page)).toContainText('no step called “nothing”');
  await page.getByRole('link', { name: 'Eights' }).tap();
  await page.getByRole('link', { name: 'Practice' }).tap();
  await table.radio('Two rows').check();
  await expect(page).toHaveURL(/#practice=two-rows$/);
  expect(await table.rows()).toHaveLength(2);
  await page.getByRole('link', { name: 'Course' }).tap();
  await expect(page).toHaveURL(/#step=eights$/);
});

test('the game’s hint marks its move with the table in view, and a loss offers Learn', async ({
  page,
  game,
}) => {
  const marked = page.locator('[data-marked]');
  await expect(marked).toHaveCount(0);
  await game.toggleHint();
  await expect(marked).toHaveAccessibleName('Row 1, counter 3');
  await expect(game.selected).toHaveCount(0);
  for (const part of [
    marked,
    page.getByText('Take 1 from row 1.'),
    game.text('Now: 3 xor 5 xor 7 = 1'),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await game.radio('Perfect').check();
  await game.radio('Computer').check();
  await game.wait();
  await game.playToEnd();
  await expect(page.getByRole('link', { name: 'Learn to win' })).toHaveAttribute(
    'href',
    './learn.html',
  );
});

test('a set from a ? link names the right side, ends with focus, and Back works', async ({
  page,
  learn,
}) => {
  const table = await learn('?rows=1,2');
  await press(table, 'Go second', 'touch');
  await expect(table.live).toContainText('Go first here');
  await page.keyboard.press('Enter');
  await table.wait();
  await solve(table, 'keyboard');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Results' })).toBeFocused();
  await page.goBack();
  await expect(table.text('Position 1 of 1')).toBeVisible();
});
