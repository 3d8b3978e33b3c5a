import { openCourse } from '$tests/course';
import { after, movesFrom, moverWins } from '$tests/oracle';
import { expect, test } from 'vitest';

test.each([
  ['#step=partners', 'All have partners', 'Which size has no partner?'],
  ['#step=bundles', '1', 'What is the biggest size that fits in 6?'],
  ['#step=pair-up', 'Nothing', 'What partners do the other rows need?'],
  ['#step=pair-up&part=2', '4', 'Biggest bundle with no partner?'],
])('in %s, the question stays after the wrong answer “%s”', (link, answer, question) => {
  const course = openCourse(link);
  course.press(answer);
  const { verdict, questions } = course.screen();
  expect([verdict, questions.at(-1).question]).toEqual(['wrong', question]);
});

test.each(['3,5,7', '2,5,7', '6,7,9,11'])(
  'with help off, no slip at %s speaks of bundles',
  (rows) => {
    const link = `#help=off&rows=${rows}&position=1`;
    const course = openCourse(link);
    const sides = moverWins(course.rows()) ? ['Go first', 'Go second'] : ['Go second', 'Go first'];
    course.press(sides[1]);
    const screens = [course.screen()];
    for (const label of ['Try again', sides[0]]) course.press(label);
    const left = course.rows();
    for (const move of movesFrom(left).filter((move) => moverWins(after(left, move)))) {
      course.take(move);
      screens.push(course.screen());
      course.press('Try again');
    }
    expect(
      screens.filter(({ note, marks }) => marks || /bundle|partner|pair the|paired/.test(note)),
    ).toEqual([]);
  },
);

test('Practice is offered before the test, and after a slip', () => {
  const course = openCourse('#step=whole-game');
  const offered = () => course.screen().exits.some(({ to }) => to.kind === 'practice');
  course.solve();
  const seen = [offered()];
  course.press('Next');
  seen.push(offered());
  course.press(moverWins(course.rows()) ? 'Go second' : 'Go first');
  course.press('See the right answer');
  expect([...seen, offered()]).toEqual([true, true, true]);
});
