import { STEPS } from '../src/lib/learn/course/steps';
import {
  expect,
  expectAccessible,
  PHONE,
  sweepUnless,
  test as base,
  setTextSize,
} from './support/fixtures';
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

const SIDEWAYS = { width: 844, height: 390 };
const SMALL = { width: 320, height: 568 };
const WHOLE = { ratio: 0.99 };

/** Presses a button, and waits until the next press would count. */
async function press(table, name, by = 'script') {
  const button = table.button(name);
  if (by === 'touch') await button.tap();
  else if (by === 'keyboard') await button.press('Enter');
  else await button.dispatchEvent('click');
  await table.wait();
}

/** What is on show, and which of it is off the screen, too small to tap, or under the controls. */
const read = (table) =>
  table.root.evaluate((root) => {
    const all = (selector) => [...root.querySelectorAll(selector)];
    const controls = root.querySelector('.controls').getBoundingClientRect();
    const hidden = all('h2, .tray .pebble, #note, .buttons > *').filter((part) => {
      const { top, bottom, left, right, width } = part.getBoundingClientRect();
      const beside = right <= controls.left || part.closest('.controls');
      const small = width < 23.9 && part.closest('button');
      return (
        top < 0 ||
        left < 0 ||
        bottom > innerHeight ||
        small ||
        (!beside && bottom > controls.top + 1)
      );
    });
    return {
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
    for (const name of action.press ?? []) await press(table, name, by);
    for (const key of action.select ? '12' : '') await table.page.keyboard.press(key);
  }
}

for (const [by, viewport, tag] of [
  ['touch', PHONE.viewport, []],
  ['keyboard', SIDEWAYS, '@sweep'],
  ['script', SMALL, '@sweep'],
]) {
  test(
    `the whole course by ${by} fits ${viewport.width}x${viewport.height}, and ends in a pass`,
    { tag },
    async ({ page, learn }) => {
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
    },
  );
}

test('a loss leads to the short way, which fits one screen, as the recap does @sweep', async ({
  page,
  context,
  game,
}) => {
  await game.radio('Perfect').check();
  await game.radio('Computer').check();
  await game.wait();
  await game.playToEnd();
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Learn to win' }).tap(),
  ]);
  await expect(tab.getByRole('heading', { name: /^Move first/ })).toBeFocused();
  await expect(tab.getByRole('link', { name: /^Learn why/ })).toBeInViewport(WHOLE);
  await expectAccessible(tab);
  await tab.getByRole('button', { name: 'Steps' }).tap();
  await tab.getByRole('dialog').getByRole('link', { name: 'Recap' }).tap();
  await expect(tab.getByRole('heading', { name: 'How to win' })).toBeFocused();
  await expect(tab.getByRole('link', { name: 'Play the game' })).toBeInViewport(WHOLE);
  await expectAccessible(tab);
});

test('a slip outlasts a visit to the game and Back, and holds in a new tab @sweep', async ({
  page,
  context,
  host,
  learn,
}) => {
  const table = await learn('#step=partners');
  await press(table, '4');
  await expectAccessible(page);
  await press(table, '2');
  await expectAccessible(page);
  await learn('#step=test');
  await press(table, moverWins(await table.rows()) ? 'Go second' : 'Go first');
  await page.getByRole('link', { name: 'Game' }).tap();
  await expect(page).toHaveTitle('Nim');
  await table.ready();
  await page.goBack();
  await expect(table.button('New test')).toBeVisible();
  await page.getByRole('link', { name: 'Learn', exact: true }).tap();
  await expect(table.button('New test')).toBeVisible();
  const tab = await context.newPage();
  await tab.goto(`${host.url}learn.html`);
  await expect(tab.getByRole('button', { name: 'New test' })).toBeVisible();
});

for (const [viewport, tag] of [
  [PHONE.viewport, []],
  [SIDEWAYS, '@sweep'],
  [SMALL, '@sweep'],
]) {
  test(
    `Show me how fits four long rows within ${viewport.width}x${viewport.height}`,
    { tag },
    async ({ page, learn }) => {
      await page.setViewportSize(viewport);
      const table = await learn('#practice=larger');
      for (const fragment of ['', '#rows=6,7,9,11']) {
        if (fragment) await learn(fragment);
        else
          while (!moverWins(await table.rows()) || (await table.rows())[3] < 9)
            await press(table, 'Skip');
        for (const name of ['Show me how', 'Back to the table', 'Go first']) {
          await press(table, name);
          expect((await read(table)).hidden, name).toEqual([]);
        }
        await expect(table.take).toBeEnabled();
        await expect(table.take).toHaveAccessibleDescription(/^Leave \w+ in row \d: take/);
        await expect(page.getByText('More below')).toBeHidden();
      }
    },
  );
}

for (const [width, height] of [
  [1024, 700],
  [1180, 820],
  [1366, 657],
]) {
  test(`at ${width}x${height}, each step that the list opens is wholly in view${sweepUnless(width === 1024)}`, async ({
    page,
    learn,
  }) => {
    await page.setViewportSize({ width, height });
    const table = await learn();
    const titles = [...STEPS.map(({ title }) => title), 'The test'];
    for (const name of [...titles, titles[0]]) {
      const entry = page.getByRole('navigation', { name: 'Steps' }).getByRole('link', { name });
      await entry.tap();
      await expect(entry).toHaveAttribute('aria-current', 'step');
      expect((await read(table)).hidden, name).toEqual([]);
      await expect(page.getByText('More below')).toBeHidden();
      await expect(entry).toBeInViewport();
    }
  });
}

test('the test’s counters are as large as the phone allows @sweep', async ({ learn }) => {
  const table = await learn('#step=test');
  for (const last of [false, false, true]) {
    expect((await table.counter(1, 1).boundingBox()).width).toBeGreaterThanOrEqual(36);
    await solve(table, 'script');
    if (!last) await press(table, 'Next');
  }
});

test('a set that cannot fit says so until its last row is in view', async ({ page, learn }) => {
  const table = await learn('#rows=9,9,9,9,9,9,9,20');
  await expect(page.getByText('More below: there are 8 rows')).toBeInViewport();
  await table.text('83 counters left').evaluate((total) => total.scrollIntoView());
  await expect(page.getByText('More below')).toBeHidden();

  await learn('#rows=1,2,3,4&rows=31,31,31,31,31&rows=1,2,3,5');
  for (const visible of [true, false]) {
    await press(table, 'Skip');
    await expect(page.getByText('More below')).toBeVisible({ visible });
  }
});

test(
  'at 320x568 Steps, the bundles and Take fit one screen',
  { tag: '@sweep' },
  async ({ page, learn }) => {
    await page.setViewportSize(SMALL);
    const table = await learn('#step=beat-perfect');
    await expect(table.button('Steps')).toBeInViewport(WHOLE);
    expect((await table.counter(3, 7).boundingBox()).width).toBeGreaterThanOrEqual(36);
    await learn('#step=shapes&part=2');
    expect((await read(table)).hidden).toEqual([]);
  },
);

test(
  'with 200% text, a verdict comes into view, and so do a new step’s words',
  { tag: '@sweep' },
  async ({ page, learn }) => {
    const table = await learn('#step=take-all');
    await setTextSize(page, 200);
    expect((await table.counter(1, 1).boundingBox()).width).toBeGreaterThanOrEqual(44);
    await table.playToEnd();
    for (const part of [table.text('You win'), table.button('Next')])
      await expect(part).toBeInViewport(WHOLE);
    await press(table, 'Next');
    await expect(page.locator('#note').getByText('The rows are equal')).toBeInViewport(WHOLE);
  },
);

test('Print on Results gives the results, with the name, and no key', async ({ page, learn }) => {
  await learn('#rows=1,2&position=end');
  await page.getByRole('textbox', { name: 'Name' }).fill('Zoë');
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('main').innerText()).toMatch(
    /^Results\s+Name: Zoë[^]*Not yet tried[^]*not yet tried\.$/,
  );
});

test('a double tap on Steps leaves the list open @sweep', async ({ page, learn }) => {
  const table = await learn();
  const { x, y, width, height } = await table.button('Steps').boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await expect(page.getByRole('dialog', { name: 'Steps' })).toBeVisible();
});

test('the printed key holds every column of a long row @sweep', async ({ page, learn }) => {
  await learn('#rows=10,23,31');
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  const key = page.getByRole('list', { name: 'Answer key' });
  expect(await key.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  await expect(key.locator('li > div').first()).toHaveCSS('border-left-width', '0px');
});
