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
  expect(sums).toHaveLength(3);
  for (const [, terms, sum] of sums)
    expect(terms.split(' xor ').reduce((a, b) => a ^ b)).toBe(Number(sum));
});

test('the guide uses no word of the course', () => {
  expect(source).not.toMatch(/bundle(?!s Svelte)|partner|paired/i);
});

const { contents, blocks } = renderGuide(source);

// Released anchors. Add to this list; never change it.
test.each(
  `starting-a-game the-rules touch-mouse-and-keyboard a-worked-example the-winning-strategy
  opponents-and-settings results-hints-and-restart the-study-table the-state-chart your-progress
  installing-and-playing-offline playing-inside-another-page troubleshooting about-this-edition
  take-is-disabled the-wrong-amount-is-selected the-computer-always-wins keys-do-nothing-in-a-frame
  no-offline-line-or-no-install my-progress-is-gone`.split(/\s+/),
)('#%s is one place in the guide', (anchor) => {
  expect(blocks.filter(({ html }) => html?.includes(`id="${anchor}"`))).toHaveLength(1);
});

test('the winning strategy begins with the short way, and its picture', () => {
  expect(contents).toHaveLength(6);
  const at = blocks.findIndex(({ html }) => html?.includes('id="the-winning-strategy"'));
  expect(blocks.slice(at + 1, at + 3)).toEqual([
    { html: expect.stringContaining('Move first, and take 1') },
    { drawn: 'shapes' },
  ]);
});

test('each section ends with a way back to the game', () => {
  const ends = blocks.filter((_, at) => !blocks[at + 1] || blocks[at + 1].html?.startsWith('<h2'));
  expect(ends.map(({ html }) => /index.html".*Back to the game/.test(html))).toEqual(
    contents.map(() => true),
  );
});
