import { expect } from '@playwright/test';

export const SANDBOXES = [
  'allow-scripts',
  'allow-scripts allow-popups allow-popups-to-escape-sandbox',
];

const PRESSED = [
  ['[data-counter]', () => document.querySelector('[aria-pressed=true]')],
  ['[data-main]', () => document.querySelector('ol li')],
  ['[data-restart]', () => !document.querySelector('ol li')],
  ['summary', () => document.querySelector('details[open]')],
  ['[aria-current=page]', () => document.activeElement.matches('[data-main]')],
];

/** A page has answered in the dialog, or else the dialog says where to open it. */
const dialogOutcome = () => {
  const dialog = document.querySelector('dialog[open]');
  return dialog && (dialog.querySelector('a')?.textContent ?? 'page');
};

/**
 * Presses every link and button of an open game page, and checks that each does something.
 * `engine` has `click`, `evaluate`, and `closeTabs`, which says how many others there were.
 */
export async function expectNoDeadControl(engine, { tabs }) {
  const until = (check) =>
    expect.poll(() => engine.evaluate(`() => Boolean((${check})())`)).toBe(true);
  await until(() => document.querySelector('[data-phase]:not([data-loading])'));
  for (const [selector, effect] of PRESSED) {
    await engine.click(selector);
    await until(effect);
  }
  const links = await engine.evaluate(() =>
    [...document.querySelectorAll('a[rel=opener]')]
      .filter((link) => link.offsetWidth)
      .map((link, at) => ((link.id = `link-${at}`), link.href)),
  );
  expect(links).toHaveLength(7);
  for (const [at, href] of links.entries()) {
    await engine.click(`#link-${at}`);
    if (tabs) await expect.poll(engine.closeTabs, href).toBe(1);
    else {
      // The state chart's address carries the game.
      const game = href.endsWith('chart.html') ? '#rows=3,5,7&.*' : '';
      await expect
        .poll(() => engine.evaluate(dialogOutcome))
        .toMatch(new RegExp(`^(page|${href}${game})$`));
      await engine.click('dialog[open] button');
    }
  }
  await engine.click('footer > button');
  await until(() => document.querySelector('dialog[open]'));
}
