// What the course knows, and how a move to a place or a task's news changes it.
import type { Opened, Place } from '$lib/links/learn';
import { drawSeed, randomFrom } from '$lib/nim/random';
import { rowSizes } from '$lib/nim/rules';
import { testPositions } from './exam';
import type { Step } from './plan';
import type { Effort } from './tasks/task';
import type { Intent } from './tasks/view';
import { recordOf, withEffort, withSetOpen, type Test, type Visit } from './visit';

/** What outlasts the page. */
export interface Facts {
  /** The links of the course's tasks that are done, and the test's once it is passed. */
  readonly done: readonly string[];
  /** Where the course goes on. Practice, a set and the shapes leave it as it is. */
  readonly coursePlace: Place;
  readonly visit: Visit;
}

export interface CourseContext extends Required<Opened>, Facts {
  readonly steps: readonly Step[];
  /** How the task in hand is going. */
  readonly effort: Effort;
  readonly lastPress?: Intent;
  readonly seed: number;
}

export const isOver = ({ tables, won, slip }: Test): boolean =>
  Boolean(slip) || won === tables.length;

export function withTest(context: CourseContext, test: Test | undefined): CourseContext {
  return { ...context, visit: { ...context.visit, test } };
}

export function goTo(context: CourseContext, place: Place): CourseContext {
  const seed = drawSeed(randomFrom(context.seed));
  const moved = { ...context, place, seed, effort: {} };
  if (place.kind === 'practice' || place.kind === 'shapes') return moved;
  if (place.kind === 'set') {
    const visit = withSetOpen(context.visit, place, context.helpOff);
    // A position keeps its slips until it is won, so that leaving and returning is not a first try.
    const effort = recordOf(visit, place)?.efforts[place.index] ?? {};
    return { ...moved, visit, effort: effort.solved ? { replay: true } : effort };
  }
  if (place.kind !== 'test') return { ...moved, coursePlace: place };
  const test = context.visit.test ?? { tables: testPositions(seed).map(rowSizes), won: 0 };
  // Someone who has passed goes on from the recap, and is not dealt another test.
  const coursePlace: Place = test.won === test.tables.length ? { kind: 'recap' } : place;
  return withTest({ ...moved, place: { ...place, index: test.won }, coursePlace }, test);
}

/** Adds to how the task in hand is going. */
export function noting(context: CourseContext, news: Effort): CourseContext {
  const { place, visit } = context;
  const effort = { ...context.effort, ...news };
  return {
    ...context,
    effort,
    visit: place.kind === 'set' ? withEffort(visit, place, effort) : visit,
  };
}
