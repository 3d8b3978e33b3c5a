import { expect, test } from 'vitest';
import * as learn from './learn';
import { linkIn } from './location';
import { damageWords } from './parts';
import * as study from './study';
import * as theory from './theory';

const READERS = {
  study: study.readLink,
  learn: (link) => learn.readLink(link, [{ name: 'take-all', tasks: [1] }]),
  theory: theory.readLink,
};

test.each([
  ['study', '#rows=3,5,7&moves=1from1'],
  ['learn', '#rows=3,5,7&position=end'],
  ['theory', '#nimbers&first=12'],
])('%s ignores a tracking tail, names a stray part, and refuses a huge link', (page, link) => {
  const read = READERS[page];
  expect(read(`${link}?utm_source=mail&fbclid=1`)).toEqual({ ...read(link), problems: [] });
  expect(read(`${link}&numbrs=1,2`).problems).toEqual([expect.stringContaining('“numbrs”')]);
  expect(read(link + '&rows=x'.repeat(150_000)).problems).toEqual([
    expect.stringContaining('the limit is 20000'),
  ]);
});

test('a notice gives three causes at most', () => {
  const words = damageWords(READERS.learn(`#rows=1${'&rows=x'.repeat(2000)}`).problems);
  expect(words.match(/is left out/g)).toHaveLength(3);
  expect(words).toMatch(/It has 1997 more faults\.$/);
});

test.each([
  ['?x=1%23rows=3,4', 'rows=3,4'],
  ['?rows=3,4', '?rows=3,4'],
  ['?rows=1#rows=2', '#rows=2'],
  ['?theme=dark', ''],
])('the link in %s is %j', (address, link) => {
  expect(linkIn(new URL(address, 'https://example.org'))).toBe(link);
});

test.each(['study', 'learn'])(
  '%s reads help=off, and names a value that is neither on nor off',
  (page) => {
    const helpOff = (part) => {
      const read = READERS[page](`#rows=3${part}`);
      return [read.helpOff ?? read.place.helpOff, read.problems.length];
    };
    expect(['', '&help=off', '&help=OFF', '&help=on', '&help=of'].map(helpOff)).toEqual([
      [false, 0],
      [true, 0],
      [true, 0],
      [false, 0],
      [false, 1],
    ]);
  },
);

test.each(['balance', 'review', 'judged', 'help', 'sethelp'])(
  '%s is read as every flag is',
  (name) => {
    const read = (value) => study.readLink(`#rows=3&moves=1from1&${name}=${value}`);
    for (const off of ['OFF', 'No', 'false', '0']) expect(read(off)).toEqual(read('off'));
    expect(read('on').place).not.toEqual(read('off').place);
    expect(read('maybe').problems).toEqual([expect.stringContaining('must be on or off')]);
  },
);
