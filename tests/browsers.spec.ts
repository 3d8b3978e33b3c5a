// Holds the built styles to the oldest browsers that the README promises, by MDN's data.
import { expect, test } from '@playwright/test';
import { createRequire } from 'node:module';
import postcss from 'postcss';
import { builtFiles } from './support/host';

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = { safari: 16.4, chrome: 111, firefox: 115 };

/** A browser that lacks one of these loses only a nicety. */
const NICETIES = {
  '@property': 'Makes long rows quicker to draw.',
  'content-visibility': 'The same.',
  'contain-intrinsic-height': 'Goes with content-visibility.',
  'text-wrap': 'Evens out the lines of a note.',
  'scrollbar-width': 'A thinner scroll bar.',
  'overflow-anchor': 'Turns off what such a browser lacks.',
  'forced-color-adjust': 'Safari has no forced colours.',
  'text-size-adjust': 'Only phones enlarge text.',
  'user-select': 'Has a prefixed twin.',
  'print-color-adjust': 'Has a prefixed twin.',
  ':details-content': 'Prints closed sections too.',
};

const find = (tree, name) =>
  tree[name] ??
  Object.entries(tree)
    .map(([key, part]) => key !== '__compat' && find(part, name))
    .find(Boolean);

function isTooNew(feature) {
  return Object.entries(OLDEST).some(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .every(
        ({ version_added: since, flags, prefix }) =>
          flags || prefix || !(parseFloat(`${since}`.replace('≤', '')) <= oldest),
      ),
  );
}

/** Each property, function, pseudo-class, at-rule or nested rule that one of those browsers lacks. */
function tooNewIn(sheet) {
  const used = new Map();
  postcss.parse(sheet).walk((node) => {
    if (node.type === 'atrule') used.set(`@${node.name}`, css['at-rules'][node.name]);
    if (node.type === 'rule') {
      if (node.parent.type === 'rule' || node.selector.includes('&'))
        used.set('nesting', css.selectors.nesting);
      for (const [, name] of node.selector.matchAll(/:([a-z][a-z-]*)/g))
        used.set(`:${name}`, css.selectors[name]);
    }
    // A prefixed property is meant for some browsers only.
    if (node.type === 'decl') {
      if (node.prop === 'text-decoration' && /\d/.test(node.value))
        used.set('thickness in text-decoration', css.properties[node.prop].includes_thickness);
      if (!node.prop.startsWith('-')) used.set(node.prop, css.properties[node.prop]);
      for (const [, name] of node.value.matchAll(/([a-z-]+)\(/g))
        used.set(`${name}()`, find(css.types, name));
    }
  });
  return [...used].flatMap(([name, feature]) =>
    feature?.__compat && isTooNew(feature) && !(name in NICETIES) ? name : [],
  );
}

test('the check knows what is too new', () => {
  expect(
    tooNewIn('a:has(b):hover { color: light-dark(red, blue); width: min(1px); & b {} }'),
  ).toEqual([':has', 'light-dark()', 'nesting']);
  expect(tooNewIn('a { text-decoration: underline 2px }')).toHaveLength(1);
});

test('no built page or picture needs a newer browser for its styles', () => {
  const files = [...builtFiles('')].filter(([name]) => /\.(html|svg)$/.test(name));
  const sheets = files.flatMap(([name, bytes]) => {
    const markup = `${bytes}`.replace(/<script[^]*?<\/script>/g, '');
    const inline = [...markup.matchAll(/ (?:style|fill|stroke)="([^"]*\([^"]*)"/g)].map(
      ([, one]) => `a{--b:${one}}`,
    );
    return [
      ...[...markup.matchAll(/<style[^>]*>([^]*?)<\/style>/g)].map(([, sheet]) => sheet),
      ...inline,
    ].map((sheet) => [name, sheet]);
  });
  expect(sheets.length).toBeGreaterThan(files.length);
  expect(
    sheets.flatMap(([name, sheet]) => tooNewIn(sheet).map((one) => `${name}: ${one}`)),
  ).toEqual([]);
});
