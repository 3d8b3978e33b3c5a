import { expect, test } from 'vitest';
import { readLink, writeLink } from './learn';

const STEPS = [
  { name: 'take-all', tasks: [1] },
  { name: 'copy', tasks: [1, 2] },
];

const read = (link) => readLink(link, STEPS);
const SET = '#rows=3,4,5&rows=1,2,3&most=2';

// Released links. Add to this list; never change a line of it.
test.each([
  '#step=copy',
  '#step=copy&part=2',
  '#step=test',
  '#step=recap',
  '#practice=larger',
  '#rows=7',
  SET,
  `${SET}&position=2`,
  `${SET}&position=end`,
])('%s opens, and is written the same way', (link) =>
  expect([writeLink(read(link).place), read(link).problems]).toEqual([link, []]),
);

test.each([
  SET.replaceAll('&', '&amp;'),
  `${SET}).`,
  `#${encodeURIComponent(SET.slice(1))}`,
  SET.toUpperCase(),
  `?${SET.slice(1)}&utm_source=mail`,
])('%s survives the post', (link) => expect(read(link)).toEqual(read(SET)));

test.each([
  ['#rows=3,4&rows=1,99&rows=2', 'Position 2 is left out', '#rows=3,4&rows=2'],
  ['#rows=3,4&rows=Try 1,2', '“Try” is not a number', '#rows=3,4'],
  [`#rows=1${'&rows=2'.repeat(20)}`, 'holds 20 positions', `#rows=1${'&rows=2'.repeat(19)}`],
  ['#rows=3&most=none', '“none”', '#rows=3'],
  ['#rows=3&position=4', 'no position “4”', '#rows=3'],
  ['#step=copy&part=3', 'no part “3”', '#step=copy'],
  ['#step=copy&most=zzz', '“most”', '#step=copy'],
  ['#step=recap&part=zz', 'no part “zz”', '#step=recap'],
])('damaged, %s says so and opens the rest', (link, problem, opened) => {
  expect([writeLink(read(link).place), read(link).problems]).toEqual([
    opened,
    [expect.stringContaining(problem)],
  ]);
});

test('a link that names no place leaves the choice to the course', () => {
  expect(read('')).toEqual({ place: undefined, helpOff: false, problems: [] });
  expect(read('#rows=')).toMatchObject({
    place: undefined,
    problems: [expect.stringContaining('no position')],
  });
  expect(read('#stpe=copy')).toMatchObject({
    place: undefined,
    problems: [expect.stringContaining('“stpe”')],
  });
});

test('help=off is written first, so that a link that is cut short keeps it', () => {
  const link = writeLink(read(SET).place, true);
  expect(link).toBe(`#help=off&${SET.slice(1)}`);
  expect(read(link.slice(0, 20)).helpOff).toBe(true);
});
