import { afterEach, expect, test, vi } from 'vitest';
import { dropSecondTap } from './double-tap';

const tap = (screenX, detail = 1) =>
  new MouseEvent('click', { screenX, detail, bubbles: true, cancelable: true });

afterEach(() => vi.useRealTimers());

test.each([
  ['soon and near', 100, tap(10), false],
  ['late', 500, tap(0), true],
  ['elsewhere', 100, tap(40), true],
  ['by a key', 100, tap(0, 0), true],
])('a second click that is %s, after %i ms', (_, pause, second, acts) => {
  vi.useFakeTimers();
  dropSecondTap(tap(0));
  vi.advanceTimersByTime(pause);
  expect(document.body.dispatchEvent(second)).toBe(acts);
});
