import { SUM } from '$lib/binary/sum';
import type { Move } from '$lib/nim/rules';
import { anchorFor, htmlOf } from '$lib/ui/prose.server';
import { lexer, type Token, type Tokens } from 'marked';

/** In the Markdown, a fenced `pebbles` or `split` block holds one of these per line, as JSON. `shapes` holds none. */
export interface Figure {
  position: number[];
  move?: Move;
  caption: string;
}

export type Block =
  { html: string } | { drawn: 'shapes' } | { drawn: 'pebbles' | 'split'; figures: Figure[] };

export interface Guide {
  contents: { id: string; title: string }[];
  blocks: Block[];
}

function toBlock(token: Token): Block {
  if (token.type === 'code' && token.lang === 'shapes') return { drawn: 'shapes' };
  if (token.type === 'code' && (token.lang === 'pebbles' || token.lang === 'split')) {
    const lines: string[] = token.text.split('\n');
    return { drawn: token.lang, figures: lines.map((line) => JSON.parse(line)) };
  }
  return { html: htmlOf(token.raw).replace(SUM, '<span class="sum">$1</span>') };
}

const isSection = (token: Token): token is Tokens.Heading =>
  token.type === 'heading' && token.depth === 2;

/** Ends each section but the last, which has a button. */
const WAY_BACK = {
  html: '<p class="way-back not-printed"><a href="./index.html">← Back to the game</a></p>',
};

export function renderGuide(source: string): Guide {
  const tokens = lexer(source).filter(({ type }) => type !== 'space');
  return {
    contents: tokens.filter(isSection).map(({ text }) => ({ id: anchorFor(text), title: text })),
    blocks: tokens.flatMap((token, at) =>
      at > 0 && isSection(token) ? [WAY_BACK, toBlock(token)] : toBlock(token),
    ),
  };
}
