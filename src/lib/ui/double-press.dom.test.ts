import { afterEach, expect, test, vi } from 'vitest';
import { dropSecondPress } from './double-press';

const options = { bubbles: true, cancelable: true };
const tap = (screenX, detail = 1) => new MouseEvent('click', { screenX, detail, ...options });
const key = (key) => new KeyboardEvent('keydown', { key, ...options });
const acts = (event) => document.body.dispatchEvent(event);

afterEach(() => {
  acts(key('Shift'));
  vi.useRealTimers();
});

test.each([
  ['a tap, a near tap', 100, tap(0), tap(10), false],
  ['a tap, a near tap', 500, tap(0), tap(0), true],
  ['a tap, a tap elsewhere', 100, tap(0), tap(40), true],
  ['a tap, Enter', 100, tap(0), key('Enter'), true],
  ['a key, Enter', 100, undefined, key('Enter'), false],
  ['a key’s click, Space', 100, tap(0, 0), key(' '), false],
  ['a key, Enter', 500, undefined, key('Enter'), true],
  ['a key, a tap', 100, undefined, tap(0), true],
])('%s after %i ms', (_, pause, first, second, expected) => {
  vi.useFakeTimers();
  dropSecondPress(first);
  vi.advanceTimersByTime(pause);
  expect(acts(second)).toBe(expected);
});

test('a third press is dropped too, but not one that follows another key', () => {
  vi.useFakeTimers();
  dropSecondPress();
  expect(['Enter', 'Enter', '1', 'Enter'].map(key).map(acts)).toEqual([false, false, true, true]);
});
