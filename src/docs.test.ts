import { readFileSync } from 'node:fs';
import { join } from 'node:path';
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
