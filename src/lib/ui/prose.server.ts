import { Marked } from 'marked';

const markdown = new Marked({
  renderer: {
    heading: ({ text, depth }) => `<h${depth} id="${anchorFor(text)}">${text}</h${depth}>`,
  },
});

export const anchorFor = (title: string): string => title.toLowerCase().replace(/[^a-z0-9]+/g, '-');

export function htmlOf(source: string): string {
  return markdown.parse(source, { async: false }).replaceAll('<table>', '<table class="ruled">');
}

/**
 * The sections of a Markdown file as HTML, by the `<!-- name -->` line that begins each.
 * The bundle is in every page, so long prose comes from a load, and is in its own page alone.
 */
export function renderProse(source: string): Record<string, string> {
  const sections = [...source.matchAll(/^<!-- ([\w-]+) -->$([^]*?)(?=^<!-- |$(?![^]))/gm)];
  return Object.fromEntries(sections.map(([, name, text = '']) => [name, htmlOf(text)]));
}
