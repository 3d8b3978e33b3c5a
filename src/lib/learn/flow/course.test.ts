import { rowSizes } from '$lib/nim/rules';
import { openCourse } from '$tests/course';
import { rightAction } from '$tests/learner';
import { after, movesFrom, moverWins, positionsWithin, winsBySearch } from '$tests/oracle';
import { measureRun } from '$tests/reading';
import { expect, test } from 'vitest';
import { readLink } from '$lib/links/learn';
import { SHAPES } from '../tasks/shapes';
import { STEPS } from '../course/steps';
import { stopsIn, whereIn } from './stops';

const tasks = STEPS.flatMap(({ name, tasks }) => tasks.map((task) => ({ name, ...task })));

test.each(tasks)('$name can be done from the learner’s side', ({ kind, start, first = 'you' }) => {
  const rows = rowSizes(start);
  if (kind === 'break') expect(moverWins(rows)).toBe(false);
  else if (kind === 'split') expect(rows).toHaveLength(1);
  else if (kind === 'spot' || first === 'ask') expect(rows.length).toBeGreaterThan(1);
  else expect(moverWins(rows)).toBe(first === 'you');
});

test.each(tasks)('$name has at most two short, plain sentences', ({ say, advice, done }) => {
  for (const words of [say, advice, done].filter(Boolean)) {
    expect(words.split(/(?<=[.?!]) /).length).toBeLessThanOrEqual(2);
    expect(words.length).toBeLessThanOrEqual(110);
    expect(words).not.toMatch(/xor|binary|nim-sum|\b(odd|even|column)\b/i);
  }
});

const links = STEPS.flatMap(({ name, chapter, tasks }) =>
  tasks.map((task, at) => ({ link: `#step=${name}${at ? `&part=${at + 1}` : ''}`, chapter, task })),
);

test('Next leads through every task to the test, and each step is marked as it is done', () => {
  const course = openCourse('');
  const done = () => stopsIn(course.snapshot()).filter(({ done }) => done).length;
  for (const { link } of links) {
    expect([course.link(), done()]).toEqual([
      link,
      STEPS.findIndex(({ name }) => link.split('&')[0] === `#step=${name}`),
    ]);
    course.solve();
    course.press('Next');
  }
  expect([course.link(), done()]).toEqual(['#step=test', STEPS.length]);
});

test('a faultless run keeps within its presses and words', () => {
  const runs = [...Array(20).keys()].map((seed) => measureRun(openCourse('', seed + 1), wordsOn));
  const mean = (what) => runs.reduce((sum, run) => sum + what(run), 0) / runs.length;
  const longGame = mean(({ wordsAt }) => wordsAt['#step=whole-game']);
  // Each is at most 5% above the figure in docs/performance.md.
  expect(mean(({ presses }) => presses)).toBeLessThanOrEqual(147);
  expect(mean(({ words }) => words) - longGame).toBeLessThanOrEqual(1450);
  expect(longGame).toBeLessThanOrEqual(102);
});

function wordsOn(course) {
  const { headline, questions = [], note } = course.screen() ?? {};
  const { title, count } = whereIn(course.snapshot());
  return [title, count, headline, ...questions.flatMap(Object.values), note];
}

function slip(course, { kind }) {
  if (course.labels().includes('Start')) course.press('Start');
  if (kind !== 'win') {
    const { press: right } = rightAction(course.screen(), course.rows());
    course.press(course.labels().findLast((label) => ![...right, 'Done'].includes(label)));
  } else if (course.labels().includes('Go first')) {
    course.press(moverWins(course.rows()) ? 'Go second' : 'Go first');
  } else {
    course.take(movesFrom(course.rows()).find((move) => moverWins(after(course.rows(), move))));
  }
}

// In the other two kinds there is nothing to get wrong.
const judged = links.filter(({ task }) => !['break', 'example'].includes(task.kind));

test.each(judged)(
  '$link marks a slip as wrong, and its closing words claim nothing',
  ({ link, task }) => {
    const course = openCourse(link, 2);
    slip(course, task);
    expect(course.screen()).toMatchObject({ headline: 'Not quite', verdict: 'wrong' });
    course.open(link);
    course.solve();
    expect(course.screen().verdict).not.toBe('wrong');
    expect(course.screen().note).toContain(task.done ?? '');
    expect(course.screen().note).not.toMatch(/first try|no slip/i);
  },
);

test('the opening words go once the table has changed', () => {
  for (const { link, task } of links.filter(({ task }) => task.kind === 'win')) {
    const course = openCourse(link);
    expect(course.screen().note).toBe(task.say);
    for (const label of ['Start', 'Go second'])
      if (course.labels().includes(label)) course.press(label);
    course.take(winsBySearch(course.rows())[0]);
    expect(course.screen().note).not.toContain(task.say);
  }
});

test('the last step is a whole game with eights, where bundles can be shown and a slip costs nothing', () => {
  const course = openCourse(links.at(-1).link);
  expect([course.rows().length, Math.max(...course.rows()) >= 8]).toEqual([4, true]);
  course.press('Show bundles');
  expect(course.screen().marks).toBeDefined();
  slip(course, { kind: 'win' });
  course.press('Try again');
  course.win();
  expect(course.context().progress.done).toEqual([links.at(-1).link]);
});

test.each(links.filter(({ task }) => task.kind === 'win'))(
  'in $link, a goal is on show after every move',
  ({ link, task }) => {
    const course = openCourse(link);
    const side = moverWins(course.rows()) ? 'Go first' : 'Go second';
    for (const label of ['Start', side]) if (course.labels().includes(label)) course.press(label);
    course.take(winsBySearch(course.rows())[0]);
    while (course.rows().some(Boolean)) {
      expect(course.screen().note).toContain(task.advice ?? 'The last counter wins.');
      course.take(winsBySearch(course.rows())[0]);
    }
  },
);

test('while moves are tried on a paired table, the goal stays on show', () => {
  const course = openCourse('#step=why-it-works');
  for (const move of movesFrom(course.rows())) {
    course.select(move);
    expect(course.screen().questions[0].question).toMatch(/keeps this table paired/);
  }
});

test('in Pairs, no slip or help speaks of bundles', () => {
  const games = links.filter(({ chapter, task }) => chapter === 'Pairs' && task.kind === 'win');
  expect(games).not.toEqual([]);
  for (const { link } of games) {
    for (let seed = 0; seed < 4; seed++) {
      const course = openCourse(link, seed);
      if (course.labels().includes('Start')) course.press('Start');
      while (course.rows().some(Boolean)) {
        const rows = course.rows();
        for (const move of movesFrom(rows).filter((move) => moverWins(after(rows, move)))) {
          course.take(move);
          expect(course.screen().note).not.toMatch(/bundle|partner|paired/);
          course.press('Try again');
        }
        course.press('Show me how');
        expect(course.screen().note).not.toMatch(/bundle|partner|paired/);
        course.take(course.screen().marked);
      }
    }
  }
});

// Every released step, with its number of parts. Add to this list; never change a line of it.
test.each(
  Object.entries({
    'take-all': 1,
    copy: 1,
    'make-equal': 1,
    'hidden-pair': 1,
    'one-two-three': 1,
    'set-the-trap': 1,
    bundles: 3,
    partners: 3,
    method: 1,
    'pair-up': 4,
    'why-it-works': 3,
    'who-starts': 1,
    'beat-perfect': 2,
    eights: 2,
    'four-rows': 1,
  }),
)('each part of the released step %s opens a task nearby, with no notice', (name, parts) => {
  const nearby = {
    'hidden-pair': 'make-equal',
    'set-the-trap': 'one-two-three',
    'why-it-works': 'who-starts',
  };
  for (let part = 1; part <= parts; part++) {
    const link = `#step=${name}${part > 1 ? `&part=${part}` : ''}`;
    const { place, problems } = readLink(link, STEPS);
    expect(problems).toEqual([]);
    expect([name, nearby[name]]).toContain(place.step);
    expect(openCourse(link).screen()).toBeDefined();
  }
});

function isShape(rows) {
  const left = rows.filter(Boolean).toSorted();
  return (left.length === 2 && left[0] === left[1]) || SHAPES.includes(left.join('/'));
}

test('a player who knows only the shapes beats every line from 3/5/7', () => {
  const wins = (rows) => {
    const results = movesFrom(rows).map((move) => after(rows, move));
    if (results.some((left) => !left.some(Boolean))) return true;
    const shapes = results.filter(isShape);
    return (
      shapes.length > 0 &&
      shapes.every((left) => movesFrom(left).every((reply) => wins(after(left, reply))))
    );
  };
  expect(wins([3, 5, 7])).toBe(true);
  for (const rows of positionsWithin([3, 5, 7]).slice(1))
    expect(isShape(rows)).toBe(!moverWins(rows));
});

test('the hint’s word for paired is given once, where the game is offered', () => {
  const saying = tasks.filter((task) => /balanced/.test(JSON.stringify(task)));
  expect(saying).toMatchObject([{ name: 'beat-perfect', exits: [{ label: 'Play the game' }] }]);
});

test.each(['', '&part=2'])('Beat Perfect%s keeps its goal on show after a move', (part) => {
  const course = openCourse(`#step=beat-perfect${part}`);
  course.take({ row: 0, count: 1 });
  expect(course.screen().note).toContain('Leave the table paired');
});
