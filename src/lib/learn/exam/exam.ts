// A test in hand, and the task that it sets.
import { positionOf } from '$lib/nim/rules';
import { isPaired } from '$lib/nim/strategy';
import type { Task } from '../tasks/task';
import { PRACTICE } from '../tasks/view';

export type Rows = readonly number[];

export interface Test {
  readonly tables: readonly Rows[];
  readonly won: number;
  /** The rows on which a slip ended it. */
  readonly slip?: Rows;
}

export const isPassed = ({ tables, won }: Test): boolean => won === tables.length;

export const isOver = (test: Test): boolean => Boolean(test.slip) || isPassed(test);

/** The same tables, played just as far. */
export function isSameTest(one?: Test | null, other?: Test | null): boolean {
  const facts = (test?: Test | null): string =>
    JSON.stringify([test?.tables, test?.won, test?.slip]);
  return facts(one) === facts(other);
}

/** The table to win next, or the look back at a slip. */
export function testTask({ tables, won, slip }: Test): Task {
  const rows = tables[won] ?? [];
  const start = positionOf(slip ?? rows);
  if (!slip) {
    const say = 'Choose, then win. One slip ends the test.';
    const exits = won === 0 ? [{ label: 'Practice first', to: PRACTICE }] : [];
    return { kind: 'win', start, first: 'ask', test: true, say, done: 'No slip.', exits };
  }
  const say = isPaired(start) ? 'Who should have started' : 'The winning move';
  return { kind: 'example', start, test: true, say };
}
