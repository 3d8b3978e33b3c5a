import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const [, pattern] = readFileSync('docs/architecture.md', 'utf8').split(/^## .*$/m);
const quotes = [...pattern.matchAll(/([^]*?)```\w+\n([^]*?)```/g)];

test('every line of code in “The pattern” is in a file that the words above it link to', () => {
  expect(quotes).toHaveLength(4);
  for (const [, words, code] of quotes) {
    const files = [...words.matchAll(/\]\((\S+?)\)/g)].map(([, path]) => join('docs', path));
    const source = files.map((file) => readFileSync(file, 'utf8')).join();
    for (const line of code.split('\n')) expect(source).toContain(line.trim());
  }
});

const PAGES = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)];

test.each(PAGES.filter((page) => page.endsWith('.md')))(
  'every link in %s leads somewhere',
  (page) => {
    for (const [, path, anchor] of readFileSync(page, 'utf8').matchAll(
      /\]\((?!http)([^#)]*)#?(.*?)\)/g,
    )) {
      const file = path ? join(dirname(page), path) : page;
      expect(existsSync(file), file).toBe(true);
      if (anchor)
        expect(readFileSync(file, 'utf8').toLowerCase().replaceAll(' ', '-')).toContain(
          `#-${anchor}\n`,
        );
    }
  },
);
