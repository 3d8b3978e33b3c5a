import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { previewTags } from './preview';

test.each([
  'https://example.org/nim',
  'https://example.org/nim/',
  ' https://example.org/nim/index.html?from=mail ',
])('the address %j gives the picture’s', (site) =>
  expect(previewTags(site)).toContain('"og:image" content="https://example.org/nim/preview.png"'),
);

test('no address gives no picture, and half an address stops the build', () => {
  expect(previewTags('')).toBe('');
  expect(() => previewTags('example.org/nim')).toThrow('NIM_SITE_URL must be like');
});

test('the tags give the picture’s true size', () => {
  const png = readFileSync('static/preview.png');
  const tags = previewTags('https://example.org/');
  expect(tags).toContain(`"og:image:width" content="${png.readUInt32BE(16)}"`);
  expect(tags).toContain(`"og:image:height" content="${png.readUInt32BE(20)}"`);
});
