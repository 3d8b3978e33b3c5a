import { rowSizes } from '$lib/nim/rules';
import { expect, test } from 'vitest';
import { INITIAL_SETTINGS, settingsOf, setupFor } from './settings';

test('a newcomer moves first against Casual, on 3/5/7', () => {
  const { start, seats } = setupFor(INITIAL_SETTINGS);
  expect(rowSizes(start)).toEqual([3, 5, 7]);
  expect(seats).toEqual(['person', 'casual']);
});

test.each([
  [{ opponent: 'casual', first: 'computer' }, ['casual', 'person']],
  [{ opponent: 'perfect', first: 'you' }, ['person', 'perfect']],
])('%j gives the seats %j, and can be read back from them', (settings, seats) => {
  expect(setupFor(settings).seats).toEqual(seats);
  expect(settingsOf(seats)).toEqual(settings);
});
