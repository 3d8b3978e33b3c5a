import { marked } from 'marked';

const sources = import.meta.glob<string>('./*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each card's prose, by its id. From a load, so that it is in this page alone. */
export function load(): { prose: Record<string, string> } {
  const cards = Object.entries(sources).map(([file, text]) => [file.slice(2, -3), marked(text)]);
  return { prose: Object.fromEntries(cards) };
}
