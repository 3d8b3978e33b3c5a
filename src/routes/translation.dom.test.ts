import { sweepUnless } from '$tests/sweep';
import { fill as fillField } from '$tests/page';
import { bestMove } from '$tests/play';
import { expectTranslatable, press } from '$tests/translation';
import { test } from 'vitest';

const fill = (name, text) => () => fillField(name, text);
const wait = (ms) => (page) => page.wait(ms);
const best = (page) => page.move(bestMove(page.rows()));
const round = [best, wait(600), wait(400)];

const VISITS = {
  'index.html': [
    (page) => page.toggleHint(),
    (page) => page.click(page.hint.querySelector('details details summary')),
    ...round,
    ...round,
    ...round,
    press('Restart'),
    ...round,
  ],
  'study.html': [
    (page) => page.toggleHint(),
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
    press('State committing'),
    press('Send TAKE'),
    press(/TAKE, now committing/),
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
    fill('Row’s payoff for Silent, Confess', '7'),
  ],
};

for (const [address, steps] of Object.entries(VISITS)) {
  test(`translated, ${address} says what it says untouched${sweepUnless(address === 'index.html')}`, () =>
    expectTranslatable(address, steps));
}
