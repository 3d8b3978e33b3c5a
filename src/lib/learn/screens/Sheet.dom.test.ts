import { positionOf } from '$lib/nim/rules';
import { render, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import Sheet from './Sheet.svelte';

const positions = [positionOf([1, 2]), positionOf([1, 1])];

test('with its key, the sheet answers each position in order', () => {
  render(Sheet, { positions, withKey: true });
  expect(screen.getByRole('list', { name: 'Answer key' })).toHaveTextContent(
    /1\/2\. Go first, and take 1 from row 2.*1\/1\. Go second\./,
  );
});

test('without its key, the sheet has the positions and no answer', () => {
  const { container } = render(Sheet, { positions, withKey: false });
  expect(screen.getAllByRole('heading', { name: /^Position \d$/ })).toHaveLength(2);
  expect(container).not.toHaveTextContent(/Answer key|take \d|Go second\./);
});
