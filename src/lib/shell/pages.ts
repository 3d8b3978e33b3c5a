export interface Page {
  readonly href: string;
  readonly label: string;
}

/** Real file names: a bare /guide, or a folder, fails on some hosts. */
export const PAGES = {
  game: { href: './index.html', label: 'Game' },
  learn: { href: './learn.html', label: 'Learn' },
  guide: { href: './guide.html', label: 'Guide' },
  study: { href: './study.html', label: 'Study table' },
  theory: { href: './theory.html', label: 'Theory' },
  chart: { href: './chart.html', label: 'State chart' },
  embed: { href: './embed.html', label: 'Embedding' },
} satisfies Record<string, Page>;

/** The page whose file a path ends in. */
export function pageIn(path: string): Page | undefined {
  return Object.values(PAGES).find(({ href }) => `/${path}`.endsWith(href.slice(1)));
}

export function pageOfRoute(id: string | null): Page | undefined {
  return pageIn(`${id?.slice(1) || 'index'}.html`);
}
