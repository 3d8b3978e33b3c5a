import { isLegal, play, positionOf, rowSizes } from '$lib/nim/rules';
import { isPaired } from '$lib/nim/strategy';
import { renderGuide } from './render.server';
import { expect, test } from 'vitest';
import source from './guide.md?raw';

const figures = renderGuide(source)
  .blocks.flatMap((block) => block.figures ?? [])
  .filter(({ move }) => move);

test('each picture shows the legal move that its caption describes', () => {
  expect(figures).toHaveLength(4);
  for (const { position, move, caption } of figures) {
    expect(isLegal(positionOf(position), move)).toBe(true);
    const [before, left] = [position, rowSizes(play(positionOf(position), move))].map((rows) =>
      rows.join('/'),
    );
    expect(caption).toContain(
      `From ${before}, taking ${move.count} from row ${move.row + 1} leaves ${left}.`,
    );
  }
});

test('the worked example is one game, in which only the player’s moves balance the table', () => {
  const [first, reply, second] = figures;
  const left = [first, reply, second].map(({ position, move }) => play(positionOf(position), move));
  expect(left.slice(0, 2).map(rowSizes)).toEqual([reply.position, second.position]);
  expect(left.map(isPaired)).toEqual([true, false, true]);
});

test('every xor in the guide is right', () => {
  const sums = [...source.matchAll(/(\d(?: xor \d)+) = (\d)/g)];
  expect(sums).toHaveLength(7);
  for (const [, terms, sum] of sums)
    expect(terms.split(' xor ').reduce((a, b) => a ^ b)).toBe(Number(sum));
});

test('the guide uses no word of the course', () => {
  expect(source).not.toMatch(/bundle(?!s Svelte)|partner|paired/i);
});
