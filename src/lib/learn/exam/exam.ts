// A test in hand, and the task that it sets.
import type { Played } from '$lib/game/setup';
import { positionOf, rowSizes } from '$lib/nim/rules';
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

/** The table to win next, with any game on it, or the look back at a slip. */
export function testTask({ tables, won, slip }: Test, game?: Played): Task {
  const rows = tables[won] ?? [];
  const start = positionOf(slip ?? rows);
  const resume = game && `${rowSizes(game.start)}` === `${rows}` ? game : undefined;
  if (!slip) {
    const say = 'Choose, then win. One slip ends the test.';
    const exits = won === 0 ? [{ label: 'Practice first', to: PRACTICE }] : [];
    return { kind: 'win', start, first: 'ask', resume, test: true, say, done: 'No slip.', exits };
  }
  // The stored rows alone cannot tell a wrong side from a wrong first move.
  const slipped = !resume && `${slip}` === `${rows}` ? 'side' : 'move';
  return { kind: 'example', start, slipped, say: 'A slip here ended the test' };
}
