const sentencesIn = (texts) =>
  texts.flatMap((text) => text?.match(/[^.?!]+/g) ?? []).map((one) => one.trim());

/**
 * Plays a course from its first step through the test with no slip. A press is a button or a tap on a
 * counter. Words are counted when their sentence was not on the screen before; buttons' labels are not.
 */
export function measureRun(course, textsOn) {
  const cost = { presses: 0, words: 0, wordsAt: {} };
  let before = [];
  const read = () => {
    const now = sentencesIn(textsOn(course));
    const fresh = now.filter((one) => !before.includes(one)).join(' ');
    const words = fresh.match(/[\p{L}\d]\S*/gu)?.length ?? 0;
    cost.words += words;
    cost.wordsAt[course.link()] = (cost.wordsAt[course.link()] ?? 0) + words;
    before = now;
  };
  for (const name of ['request', 'select']) {
    const act = course[name];
    course[name] = (what) => (act(what), cost.presses++, read());
  }
  read();
  while (course.screen()) {
    course.solve();
    if (course.screen()) course.press('Next');
  }
  return cost;
}
