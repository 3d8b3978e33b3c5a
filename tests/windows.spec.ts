// The one rule for windows: what does not fit, flows. Each draw is a place, a window and a text size.
import { STEPS } from '../src/lib/learn/course/steps';
import { pick, randomFrom } from '../src/lib/nim/random';
import { expect, setTextSize, sweepUnless, test } from './support/fixtures';

const press = (name) => (page) => page.getByRole('button', { name }).first().dispatchEvent('click');
const openAll = (page) =>
  page.evaluate(() => document.querySelectorAll('details').forEach((one) => (one.open = true)));
const win = (_, table) => table.playToEnd();
const choose = (name) => (page) => page.locator(`input[value=${name}]`).dispatchEvent('click');

const REVIEW = 'rows=3,5,7&moves=2from3,3from2&review';
const SET = 'rows=3,4,5&rows=6,7,9,11&rows=31,30,29,28,1,2,3,17';

/** Each is an address, and what to do there first. */
const PLACES = {
  game: ['index.html'],
  'game with its hint': ['index.html', openAll],
  'game won': ['index.html', win],
  ...Object.fromEntries(
    STEPS.flatMap(({ name, tasks }) =>
      tasks.map((_, at) => [`${name} ${at + 1}`, [`learn.html#step=${name}&part=${at + 1}`]]),
    ),
  ),
  test: ['learn.html#step=test'],
  recap: ['learn.html#step=recap'],
  shapes: ['learn.html#step=shapes'],
  'shapes won': ['learn.html#step=shapes&part=2', win],
  'practice in bundles': ['learn.html#practice=larger', press('Show bundles')],
  'four rows in bundles': [`learn.html#${SET}&position=2`, press('Show bundles')],
  'three questions': [`learn.html#${SET}&position=2`, press('Show me how')],
  'largest position': [`learn.html#${SET}&position=3`],
  results: [`learn.html#${SET}&position=end`],
  steps: ['learn.html', (page) => page.locator('.opener').dispatchEvent('click')],
  study: ['study.html#rows=3,5,7&moves=1from1,1from2&set=Title%0A3,4%0A12/3+x', openAll],
  'study in bundles': ['study.html#rows=13,5,31&balance'],
  review: [`study.html#${REVIEW}`],
  'table only': ['study.html#rows=3,5,7,9,11&view=table'],
  'table only in bundles': ['study.html#rows=31,30,29,28,1,2,3,17&view=table&balance'],
  'table only review': [`study.html#${REVIEW}&view=table`],
  guide: ['guide.html'],
  theory: ['theory.html', openAll],
  embedding: ['embed.html'],
  chart: ['chart.html', openAll],
  'chart of study': ['chart.html#machine=study', choose('context')],
  'log of a lesson': ['chart.html#machine=lesson&step=beat-perfect&moves=1from1', choose('log')],
};

async function show(name, page, host, table) {
  const [address, act] = PLACES[name];
  await page.goto(host.url + address);
  await page.locator('[data-loading], [data-unread-link]').first().waitFor({ state: 'detached' });
  await act?.(page, table);
  await table.wait();
}

/** In the page: whatever breaks the rule. */
function faults() {
  const found = [];
  const nameOf = (part) =>
    (part.ariaLabel ?? part.textContent).trim().slice(0, 40) || part.outerHTML.slice(0, 60);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push(`${scrollWidth - clientWidth} px too wide`);

  for (const row of document.querySelectorAll('[data-row]')) {
    row.scrollIntoView();
    const around = row.getBoundingClientRect();
    const tray = row.parentElement.getBoundingClientRect();
    const outside = (box, outer) =>
      box.top < outer.top - 1 ||
      box.bottom > outer.bottom + 1 ||
      box.left < outer.left - 1 ||
      box.right > outer.right + 1;
    const counters = [...row.querySelectorAll('.pebble')].map((one) => one.getBoundingClientRect());
    if (outside(around, tray) || counters.some((box) => box.width < 8 || outside(box, around)))
      found.push(`${row.ariaLabel}: a counter is outside its row`);
  }

  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = scope.querySelectorAll('a, button, input, select, textarea, summary');
  for (const control of controls) {
    const hidden = control.closest('.unseen, .over .row, .covered');
    if (hidden || !control.checkVisibility({ visibilityProperty: true })) continue;
    const reached = ['center', 'start', 'end'].some((block) => {
      control.scrollIntoView({ block, inline: 'nearest' });
      const { left, top, width, height } = control.getClientRects()[0];
      return [0.25, 0.5, 0.75].every((share) => {
        const hit = document.elementFromPoint(left + width * share, top + height * share);
        return height > innerHeight
          ? share !== 0.5 || control.contains(hit)
          : control.contains(hit);
      });
    });
    if (!reached) found.push(`${nameOf(control)}: covered or out of reach`);
    if (control.matches('.button') && control.scrollWidth > control.clientWidth + 1)
      found.push(`${nameOf(control)}: its words spill out`);
  }
  return found;
}

const random = randomFrom(Number(process.env.NIM_SEED ?? 41));
/** Small values are as likely as large ones, by ratio, because that is where the faults are. */
const between = (least, most) => Math.round(least * (most / least) ** random());
const names = Object.keys(PLACES);

const DRAWS = [
  // Each of these has failed before.
  ['beat-perfect 1', 480, 240, 100],
  ['game with its hint', 568, 320, 150],
  ['game won', 320, 568, 200],
  ['results', 360, 640, 200],
  ['pair-up 1', 320, 200, 100],
  ['game with its hint', 667, 375, 200],
  ['table only', 390, 664, 100],
  ['chart', 1366, 650, 130],
  // The least room that is promised.
  ...names.map((name) => [name, 320, 200, 200]),
  ...[...names, ...names].map((name) => [
    name,
    between(320, 1920),
    between(200, 1080),
    pick([100, 100, 115, 130, 150, 175, 200], random),
  ]),
];

for (const [at, [name, width, height, size]] of DRAWS.entries()) {
  test(`${name} flows at ${width}x${height} with ${size}% text${sweepUnless(at % 25 === 0 || at < 4)}`, async ({
    page,
    host,
    table,
  }) => {
    await page.setViewportSize({ width, height });
    await setTextSize(page, size);
    await show(name, page, host, table);
    if (size > 100) await expect(page.locator('html')).not.toHaveCSS('font-size', '16px');
    expect(await page.evaluate(faults)).toEqual([]);
  });
}

for (const [name, width, height] of [
  ['table only', 390, 664],
  ['four rows in bundles', 320, 568],
  ['review', 568, 320],
]) {
  test(`${name} shows every row at ${width}x${height}${sweepUnless(width === 390)}`, async ({
    page,
    host,
    table,
  }) => {
    await page.setViewportSize({ width, height });
    await show(name, page, host, table);
    const rows = page.getByRole('group', { name: /^Row \d/ });
    expect(await rows.count()).toBeGreaterThan(2);
    const controls = await page.locator('#controls').boundingBox();
    for (const row of await rows.all()) {
      await expect(row).toBeInViewport({ ratio: 0.99 });
      const { x, y, width, height } = await row.boundingBox();
      expect(y + height <= controls.y + 1 || x + width <= controls.x).toBe(true);
    }
  });
}

test.describe('at 400% zoom', () => {
  test.use({ viewport: { width: 480, height: 240 } });

  test('a key shows the row that it selects', async ({ page, game }) => {
    for (const [row, last] of [
      [3, 7],
      [1, 3],
    ]) {
      await page.keyboard.press(`${row}`);
      await expect(game.counter(row, last)).toBeInViewport({ ratio: 0.99 });
    }
  });

  test('the key of an empty row does not scroll to it', async ({ page, game }) => {
    await game.play([3, 7]);
    await page.evaluate(() => scrollTo(0, 0));
    await page.keyboard.press('3');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('a setting stays in view when it shortens the working', async ({ page, game }) => {
    await openAll(page);
    for (const name of ['Perfect', 'Computer']) {
      await game.radio(name).check();
      await game.wait();
      await expect(game.radio(name)).toBeInViewport();
    }
  });

  test('no sign floats over a lesson’s counters', async ({ page, host, table }) => {
    await show('beat-perfect 1', page, host, table);
    await expect(page.getByRole('group', { name: /^Row 3/ })).not.toBeInViewport({ ratio: 1 });
    await expect(page.getByText('More below')).toBeHidden();
  });
});
