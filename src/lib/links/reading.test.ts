import { expect, test } from 'vitest';
import * as learn from './learn';
import { linkIn } from './location';
import { damageWords, readFlag, readParts, writeTyped } from './parts';
import * as study from './study';
import * as theory from './theory';

const partsOf = (link) => [...readParts(link, [])];
const readLearn = (link) => learn.readLink(link, [{ name: 'copy', tasks: Array(12).fill(1) }]);

test.each([
  ['#a=1&utm_source=x&gclid=y&theme=dark&=z', [['a', '1']]],
  [
    '#themes=1&mytheme=2',
    [
      ['themes', '1'],
      ['mytheme', '2'],
    ],
  ],
  ['#a=1?fbclid=2', [['a', '1']]],
  ['a=1?b#c', [['a', '1?b#c']]],
  [
    '#a=1&amp;amp%3Bb=2',
    [
      ['a', '1'],
      ['b', '2'],
    ],
  ],
  [
    '#a&b).',
    [
      ['a', ''],
      ['b', ''],
    ],
  ],
  ['#a=(1)', [['a', '(1)']]],
  ['#a=1.&', [['a', '1.']]],
  ['#a=1%262', [['a', '1&2']]],
  ['', []],
])('%j has the parts %j', (link, parts) => expect(partsOf(link)).toEqual(parts));

test('a link of 20,000 characters is read, and one more is too many', () => {
  expect(partsOf('#a='.padEnd(20_000, '1'))).toHaveLength(1);
  expect(partsOf('#a='.padEnd(20_001, '1'))).toEqual([]);
});

test('a part is on unless it is missing or its whole value says off', () => {
  const on = (link) => readFlag(new URLSearchParams(link), 'a', []);
  expect(['', 'a=0', 'a=No', 'a', 'a=10', 'a=note'].filter(on)).toEqual(['a', 'a=10', 'a=note']);
});

test.each(['only', 'upon'])('help=%s is reported, and leaves help on', (value) => {
  const problems = [];
  expect(readFlag(new URLSearchParams({ help: value }), 'help', problems)).toBe(true);
  expect(problems).toEqual([`Its help, “${value}”, must be on or off, and is taken as on.`]);
});

test('typed text keeps its commas, and is closed with & only if it ends in punctuation', () => {
  expect(writeTyped([['a', '1,2']])).toBe('a=1,2');
  expect(
    writeTyped([
      ['a', '1'],
      ['b', '2'],
      ['c', '3.'],
    ]),
  ).toBe('a=1&b=2&c=3.&');
  expect(writeTyped([])).toBe('');
});

test('a notice lists its causes, and counts those past the third', () => {
  expect([0, 3, 4].map((count) => damageWords(['A.', 'B.', 'C.', 'D.'].slice(0, count)))).toEqual([
    '',
    'This link is damaged. A. B. C.',
    'This link is damaged. A. B. C. It has 1 more fault.',
  ]);
});

test('a query is a link only if it has a part that opens something', () => {
  const queries = ['?a=1&STEP%3Dcopy', '?practice=larger', '?arrows=1', '?steps=1'];
  expect(queries.filter((search) => linkIn({ hash: '', search }))).toEqual(queries.slice(0, 2));
});

test.each([
  '#help=off&rows=3,5&most=2&seats=casual,person&moves=1from1&at=0&balance&review=here&judged&view=table',
  '#rows=3&seats=person,perfect&sethelp=off&setmost=2&set=1,2',
  '#rows=3&seats=person,perfect',
])('the study link %s is written as it was read', (link) => {
  const { place, problems } = study.readLink(link);
  expect([study.writeLink(place), problems]).toEqual([link, []]);
});

test('a study link may have capitals, and spaces after its commas', () => {
  const { place } = study.readLink(
    '#rows=3&seats=Casual, Person&moves=1FROM1, 1from1&review=LAST&view=Table',
  );
  expect(study.writeLink(place)).toBe(
    '#rows=3&seats=casual,person&moves=1from1,1from1&review=last&view=table',
  );
});

test('a game with no moves has no review', () => {
  expect(study.readLink('#rows=3&review').place.review).toBeUndefined();
});

test('a finished game’s link opens its review at the last slip', () => {
  const { timeline } = study.readLink('#rows=2&moves=1from1,1from1&at=0').place;
  expect(study.reviewLink(timeline)).toBe(
    '#rows=2&seats=person,perfect&moves=1from1,1from1&review=last',
  );
});

test('a long draft is cut at the end of a line', () => {
  const draft = { positions: '3 4 15\n'.repeat(300), limit: '2'.repeat(60), helpOff: false };
  const kept = study.readLink(study.writeLink({ ...study.FRESH, draft })).place.draft;
  expect([kept.positions.length, kept.limit.length]).toEqual([1994, 50]);
});

test.each([
  ['#balance', 'It names no rows. The table shows 3 5 7 instead.'],
  ['#rows=3&view=wall', 'There is no view called “wall”.'],
  ['#rows=3&seats=person', expect.stringContaining('Its seats, “person”, must be two of')],
  ['#rows=3&seats=person,person,person', expect.stringContaining('must be two of')],
  ['#rows=3&moves=x1from1', 'Move 1, “x1from1”, cannot be read. The game stops before it.'],
  ['#rows=3&moves=1from1x', 'Move 1, “1from1x”, cannot be read. The game stops before it.'],
  [
    '#rows=3&moves=1from12',
    'Move 1, “1from12”, is not legal: there is no row 12. The game stops before it.',
  ],
  [
    '#rows=3&moves=1from1&at=-1',
    'Its place, “-1”, is not a number from 0 to 1, so it opens at the end.',
  ],
  [
    '#rows=3&moves=1from1&at=0.5',
    'Its place, “0.5”, is not a number from 0 to 1, so it opens at the end.',
  ],
])('the study link %s says what is wrong with it', (link, problem) => {
  expect(study.readLink(link).problems).toEqual([problem]);
});

test.each([
  ['', undefined, []],
  ['#step=COPY&part=12', { kind: 'course', step: 'copy', index: 11 }, []],
  ['#step=copy&part=1.5', { kind: 'course', step: 'copy', index: 0 }, ['There is no part “1.5”.']],
  ['#step=test', { kind: 'test' }, []],
  ['#step=nothing', undefined, ['There is no step called “nothing”.']],
  ['#practice', { kind: 'practice', level: 'classic' }, []],
  ['#practice=Two-Rows', { kind: 'practice', level: 'two-rows' }, []],
  ['#practice=hard', { kind: 'practice', level: 'classic' }, ['There is no level called “hard”.']],
])('the Learn link %j opens %j', (link, place, problems) => {
  expect(readLearn(link)).toEqual({ place, problems, helpOff: false });
});

test('a Learn link carries help=off', () => {
  expect(learn.writeLink({ kind: 'recap' }, true)).toBe('#help=off&step=recap');
});

test('a theory link holds only the fields that were changed, up to 2,000 characters each', () => {
  const write = (card, changed) => theory.writeLink(card, { ...theory.UNTYPED, ...changed });
  expect(write('luck', {})).toBe('#luck');
  expect(write('', { first: '12' })).toBe('#first=12');
  expect(write('nimbers', { first: '1'.repeat(2001) })).toBe(`#nimbers&first=${'1'.repeat(2000)}`);
});

test.each(['nim-sum', 'sprague-grundy', 'nimbers', 'luck'])(
  '#%s opens its card, with nothing typed',
  (card) => {
    expect(theory.readLink(`#${card}`)).toEqual({ card, typed: undefined, problems: [] });
  },
);

test('a theory link’s other fields keep their usual values, and an unknown game is named', () => {
  expect(theory.readLink('#game=prisoners')).toEqual({
    card: '',
    typed: {
      numbers: '1 2 4',
      takes: '1, 3, 4',
      heaps: '5, 8, 10',
      first: '6',
      second: '9',
      game: 'prisoners',
      payoffs: '3|3|0|5|5|0|1|1',
    },
    problems: [],
  });
  expect(theory.readLink('#game=chess').problems).toEqual(['There is no game called “chess”.']);
});
