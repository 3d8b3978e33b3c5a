import { expect, test } from './support/fixtures';
import { bestMove, Table } from './support/table';

/** In the page: swaps each text node for a copy inside <font>, now and whenever one is added. */
function translate() {
  const swap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const left = text.parentElement.closest(
        'font, script, style, svg, textarea, option, [translate=no]',
      );
      if (left || !text.data.trim()) continue;
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).append(text.data);
      text.replaceWith(outer);
    }
  };
  swap();
  new MutationObserver(swap).observe(document.body, { childList: true, subtree: true });
}

const fill = (name, text) => (table) =>
  table.page.getByRole('textbox', { name, exact: true }).fill(text);
const press = (name) => (table) => table.page.getByRole('button', { name }).first().click();
const wait = (ms) => Object.assign((table) => table.wait(ms), { isWait: true });
const best = async (table) => table.move(bestMove(await table.rows()));
const round = [best, wait(600), wait(400)];
/** Learn's buttons ignore a press that follows another at once. */
const settled = (...names) => names.map((name) => Object.assign(press(name), { settle: true }));

const VISITS = {
  'index.html': [
    (table) => table.toggleHint(),
    ...round,
    ...round,
    ...round,
    press('Restart'),
    ...round,
  ],
  'learn.html#step=who-starts': [
    ...settled('Go first', 'Try again', 'Go second'),
    press('Row 3, counter 1'),
    ...settled('Take', 'Try again', 'Show me how'),
  ],
  'learn.html#step=eights&part=2': [
    ...settled(/^8$/, /^2$/, /^Row 1$/),
    press(/^4$/),
    press(/^1$/),
    ...settled('Keep', 'Take', 'Next'),
  ],
  'study.html': [
    (table) => table.toggleHint(),
    press('See the balance'),
    ...round,
    press('Judge'),
    press('Row 3, counter 1'),
    press(/^Take/),
    wait(1000),
    press('Undo'),
    press('Redo'),
    press(/^3\./),
    press('7, at most'),
    ...round,
    fill('Rows', 'x'),
    press('Deal'),
    fill('Rows', 'y'),
    press('Deal'),
  ],
  'chart.html': [
    ...round,
    press('action apply'),
    press('Send TAKE'),
    press(/^TAKE was/),
    press('Step'),
    press('Send HOLD'),
    press('Tour'),
    press('Next'),
  ],
  'theory.html': [
    fill('Numbers', '9 4 4'),
    fill('Allowed takes', '2 3'),
    fill('Heaps', 'x'),
    fill('Heaps', 'y'),
    fill('Heaps', '4'),
    fill('First number', '200'),
    press('Prisoner’s dilemma'),
    fill('Row’s payoff for Cooperate, Defect', '7'),
  ],
};

for (const [address, steps] of Object.entries(VISITS)) {
  test(`translated, ${address} says what its untouched twin says`, async ({
    context,
    host,
    table,
  }) => {
    const twin = new Table(await context.newPage());
    for (const { page } of [table, twin]) {
      await page.goto(host.url + address);
      await expect(page.locator('[data-loading]')).toHaveCount(0);
    }
    await table.page.evaluate(translate);
    const words = ({ page }) => page.getByRole('main').evaluate((main) => main.textContent);
    const seen = new Set();
    for (const step of steps) {
      await step(table);
      // The two pages share one clock.
      if (!step.isWait) await step(twin);
      if (step.settle) await table.wait();
      expect(await words(table)).toBe(await words(twin));
      seen.add(await words(twin));
    }
    expect(seen.size).toBeGreaterThan(steps.length / 2);
    expect(await table.page.locator('main font').count()).toBeGreaterThan(20);
    await expect(table.page.locator(':is(html, body, main)[translate=no]')).toHaveCount(0);
  });
}
