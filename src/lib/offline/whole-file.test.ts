import { expect, test } from 'vitest';
import { isEssential, isWhole } from './whole-file';

const FILES = {
  'index.html': '<!doctype html><p>Nim</p><!-- end:index.html@v2 -->',
  'embed.js': 'start();\n// end:embed.js@v2',
  'icon.192.png': '\x89PNG\r\n\x1a\npixels IEND',
  'icon.svg': '<svg>\n<circle />\n</svg>',
  'licences.txt': '# Licenses\n\n## xstate\n\nDEALINGS IN THE\nSOFTWARE.',
  'app.webmanifest': '{\n"name": "Nim", "start_url": ".", "icons": [{}], "lang": "en"\n}',
};
const files = Object.entries(FILES);

test.each(files)('%s is whole, even with a new line after it', (name, text) => {
  expect([isWhole(name, text, 'v2'), isWhole(name, `${text}\n`, 'v2')]).toEqual([true, true]);
});

test.each(files)('%s is not whole when it is empty or cut short', (name, text) => {
  const cuts = ['', text.slice(0, text.length / 2), text.slice(0, -5)];
  expect(cuts.map((cut) => isWhole(name, cut, 'v2'))).toEqual([false, false, false]);
});

test.each(files)('a sign-in page is not %s', (name) => {
  expect(isWhole(name, '<html><svg></svg>Please sign in.</html>', 'v2')).toBe(false);
});

test('a page of another release, or another page of this one, is refused', () => {
  expect(isWhole('index.html', FILES['index.html'], 'v3')).toBe(false);
  expect(isWhole('learn.html', FILES['index.html'], 'v2')).toBe(false);
});

test('a host may add markup to a page', () => {
  expect(isWhole('index.html', `<b>Ad</b>${FILES['index.html']}<b>Ad</b>`, 'v2')).toBe(true);
});

test.each(['icon.192.png', 'icon.svg', 'licences.txt', 'app.webmanifest'])(
  '%s is refused with markup before it',
  (name) => expect(isWhole(name, `<pre>${FILES[name]}`, 'v2')).toBe(false),
);

test.each(['icon.svg', 'licences.txt', 'app.webmanifest'])(
  '%s is refused with markup after it',
  (name) => expect(isWhole(name, `${FILES[name]}</pre>`, 'v2')).toBe(false),
);

test('a drawing may begin with a blank line and an XML declaration', () => {
  expect(isWhole('chart.svg', '\n<?xml version="1.0"?><svg></svg>', 'v2')).toBe(true);
});

test('a kind of file that is not known is never whole', () => {
  expect(isWhole('notes.pdf', 'end:notes.pdf@v2', 'v2')).toBe(false);
});

test('only pages and scripts are essential', () => {
  const names = [...Object.keys(FILES), 'data.json', 'embed.js.map'];
  expect(names.filter(isEssential)).toEqual(['index.html', 'embed.js']);
});
