// The recipe in docs/inspector.md, run on a machine that has nothing to do with the game.
import { DomTable, listed } from '$tests/dom-table';
import { load } from '$tests/kettle/load';
import Page from '$tests/kettle/Page.svelte';
import { render, screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

test('a kettle is drawn, played, timed and rewound', async () => {
  const data = await load();
  vi.useFakeTimers();
  render(Page, { data });
  const page = new DomTable();
  expect(page.button('guard hasWater: true')).toBeVisible();
  await page.press(/^Arrow from off to heating/);
  expect(page.button('State heating')).toHaveAttribute('aria-current', 'true');
  expect(screen.getByRole('region', { name: 'Source' })).toHaveTextContent('context.cups > 0');
  await page.wait(900);
  expect(listed('Event log')[0]).toContain('after 900 heating → off');
  await page.press('Back');
  expect(page.button('The kettle is heating')).toBeVisible();
});
