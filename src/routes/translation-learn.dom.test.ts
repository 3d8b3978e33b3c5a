import { expectTranslatable, press } from '$tests/translation';
import { test } from 'vitest';

/** Learn's buttons ignore a press that follows another at once. */
const settled = (...names) =>
  names.map((name) => (page) => press(name)(page).then(() => page.wait()));

const VISITS = {
  'learn.html#step=who-starts': [
    ...settled('Go first', 'Try again', 'Go second'),
    press('Row 3, counter 1'),
    ...settled('Take', 'Try again', 'Show me how'),
  ],
  'learn.html#step=eights&part=2': [
    ...settled(/^8$/, /^2$/, /^Row 1$/),
    press(/^4$/),
    press(/^1$/),
    ...settled('Done', 'Next'),
  ],
};

for (const [address, steps] of Object.entries(VISITS)) {
  test(`translated, ${address} says what it says untouched`, () =>
    expectTranslatable(address, steps));
}
