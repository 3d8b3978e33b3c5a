export interface Page {
  readonly href: string;
  readonly label: string;
  /** The label on a narrow screen. */
  readonly short?: string;
}

/** In the navigation's order. Real file names: a bare /guide, or a folder, fails on some hosts. */
export const PAGES = {
  learn: { href: './learn.html', label: 'Learn' },
  game: { href: './index.html', label: 'Game' },
  guide: { href: './guide.html', label: 'Guide' },
  study: { href: './study.html', label: 'Study table', short: 'Study' },
  theory: { href: './theory.html', label: 'Theory' },
  chart: { href: './chart.html', label: 'State chart', short: 'Chart' },
  embed: { href: './embed.html', label: 'Embedding', short: 'Embed' },
} satisfies Record<string, Page>;
