// What belongs to the device: the marks, the place and the test. All of it is plain facts.
import { writeLink } from '$lib/links/learn';
import { isOver, isPassed, isSameTest, type Rows, type Test } from '../exam/exam';

export interface Progress {
  /** The links of the course's tasks that are done, and the test's once it is passed. */
  readonly done: readonly string[];
  /** The link of the place where the course goes on. */
  readonly place?: string;
  /** `null` after Start again, and missing before the first test. */
  readonly test?: Test | null;
}

/** `seen` is the test as the tab that played knew it. Another tab may have gone further since. */
export type ProgressChange =
  | { type: 'DONE' | 'PLACED'; link: string }
  | { type: 'DEALT'; tables: readonly Rows[] }
  | { type: 'WON'; seen: Test }
  | { type: 'SLIPPED'; seen: Test; at: Rows }
  | { type: 'FORGOTTEN' };

const [TEST, RECAP] = [writeLink({ kind: 'test' }), writeLink({ kind: 'recap' })];

export function changeProgress(progress: Progress, change: ProgressChange): Progress {
  const { done, test } = progress;
  switch (change.type) {
    case 'DONE':
      return { ...progress, done: [...new Set([...done, change.link])] };
    case 'PLACED': {
      // Someone who has passed goes on from the recap, and is not dealt another test.
      const passed = change.link === TEST && test && isPassed(test);
      return { ...progress, place: passed ? RECAP : change.link };
    }
    case 'DEALT':
      if (test && !isOver(test)) return progress;
      return { ...progress, test: { tables: change.tables, won: 0 } };
    case 'WON': {
      if (!test || !isSameTest(test, change.seen)) return progress;
      const won = { ...progress, test: { ...test, won: test.won + 1 } };
      if (!isPassed(won.test)) return won;
      return changeProgress({ ...won, place: RECAP }, { type: 'DONE', link: TEST });
    }
    case 'SLIPPED':
      if (!test || !isSameTest(test, change.seen)) return progress;
      return { ...progress, test: { ...test, slip: change.at } };
    case 'FORGOTTEN':
      return { done: [], test: null };
  }
}
