import { expect, sweepUnless, test } from './support/fixtures';

test.use({ contextOptions: { forcedColors: 'active', reducedMotion: 'reduce' } });

const set = (name, value) => (part) =>
  part.evaluate((one, [name, value]) => one.setAttribute(name, value), [name, value]);
const drop = (name) => (part) => part.evaluate((one, name) => one.classList.remove(name), name);
const uncurrent = (part) => part.evaluate((one) => one.removeAttribute('aria-current'));

/** A page, a part of it in one state, the way to the other state with the same words, and any presses that lead to it. */
const PAIRS = {
  'a covered row': ['learn.html#step=pair-up&part=2', '.covered', drop('covered'), ['2', 'Row 2']],
  'a pressed switch': [
    'study.html#rows=3&balance',
    '.button[aria-pressed]',
    set('aria-pressed', 'false'),
  ],
  'the current step': ['learn.html#step=copy', 'nav [aria-current=step]', uncurrent],
  'a step that is done': ['learn.html#step=method', 'a.done', drop('done'), ['Show the move']],
  'the line of a limit': ['study.html#rows=7&most=2', '.reach', drop('reach')],
  'the player to move': ['study.html#rows=3&view=table', '.player[aria-current]', uncurrent],
  'the current move of Review': [
    'study.html#rows=5&seats=person,person&moves=1from1&at=0',
    'li [aria-current]',
    uncurrent,
  ],
  'the current entry of the log': ['chart.html', 'ol [aria-current]', uncurrent],
  'the product that was asked for': [
    'theory.html#nimbers&first=12&second=7',
    '.asked',
    drop('asked'),
  ],
  'a select’s arrow': ['study.html', 'select', set('style', 'background-image: none')],
};

for (const [name, [address, selector, change, presses = []]] of Object.entries(PAIRS)) {
  test(`forced colours still show ${name}${sweepUnless(name === 'a covered row')}`, async ({
    page,
    host,
    table,
  }) => {
    await page.goto(host.url + address);
    await expect(page.locator('html:not([data-unread-link])')).toBeAttached();
    for (const name of presses) await table.button(name).dispatchEvent('click');
    const part = await page.locator(selector).first().elementHandle();
    const before = await part.screenshot();
    expect(await part.screenshot()).toEqual(before);
    await change(part);
    expect((await part.screenshot()).equals(before)).toBe(false);
  });
}
