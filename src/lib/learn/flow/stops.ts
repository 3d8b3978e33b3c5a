// The list of places, and what the place in hand is called.
import { LEVELS, writeLink, type Place } from '$lib/links/learn';
import { placeLeft, testIn } from './context';
import type { CourseSnapshot } from './machine';
import { placeOf } from './view';

/** One line of the list: a step of the course, or a position of a set. */
export interface Stop {
  readonly title: string;
  readonly chapter?: string;
  readonly place: Place;
  readonly done: boolean;
  readonly current: boolean;
  /** The course goes on here, and the learner is looking at something else. */
  readonly yours?: boolean;
}

function positionStops({ context: { attempt, set } }: CourseSnapshot): Stop[] {
  return set.positions.map((_, index) => ({
    title: `Position ${index + 1}`,
    place: { ...set, index },
    done: Boolean(attempt.efforts[index]?.solved),
    current: index === (set.index ?? 0),
  }));
}

export function stopsIn(course: CourseSnapshot): Stop[] {
  if (course.matches('set')) return positionStops(course);
  const { steps, step: open, progress } = course.context;
  const isDone = (place: Place): boolean => progress.done.includes(writeLink(place));
  const stored = placeLeft(course.context);
  const left = writeLink(stored) === writeLink(placeOf(course)) ? undefined : stored;
  const leftIn = (step: string): Place | undefined =>
    left?.kind === 'course' && left.step === step ? left : undefined;
  const taught = steps.map(({ name: step, chapter, title, tasks }): Stop => ({
    title,
    chapter,
    place: leftIn(step) ?? { kind: 'course', step, index: 0 },
    done: tasks.every((_, index) => isDone({ kind: 'course', step, index })),
    current: course.matches('steps') && open.step === step,
    yours: Boolean(leftIn(step)),
  }));
  const stop = (title: string, place: Place, current: boolean, chapter = 'More'): Stop => ({
    title,
    chapter,
    place,
    done: isDone(place),
    current,
    yours: left?.kind === 'test' && place.kind === 'test',
  });
  const onShortWay = course.matches('shortWay') || course.matches('shapesGame');
  return [
    ...taught,
    stop('The test', { kind: 'test' }, course.matches('test'), steps.at(-1)?.chapter),
    stop('Recap', { kind: 'recap' }, course.matches('recap')),
    stop('The short way', { kind: 'shapes', index: 0 }, onShortWay),
    stop('Practice', { kind: 'practice', level: 'classic' }, course.matches('practice')),
  ];
}

export interface Where {
  /** No two places share one. */
  readonly title: string;
  /** "Step 7 of 14". */
  readonly count?: string;
}

export function whereIn(course: CourseSnapshot): Where {
  const { steps, step, level, set } = course.context;
  const count = (at: number): string => `Step ${at + 1} of ${steps.length + 1}`;
  if (course.matches('recap')) return { title: 'Recap' };
  if (course.matches('shortWay')) return { title: 'The short way' };
  if (course.matches('shapesGame')) return { title: 'Try the shapes' };
  if (course.matches('practice')) return { title: `Practice: ${LEVELS[level]}` };
  if (course.matches({ set: 'asking' })) return { title: 'Exercise set' };
  if (course.matches({ set: { attempt: 'results' } })) return { title: 'End of the set' };
  if (course.matches('set'))
    return { title: `Position ${(set.index ?? 0) + 1} of ${set.positions.length}` };
  if (course.matches({ test: 'passed' })) return { title: 'The test', count: count(steps.length) };
  if (course.matches('test')) {
    const { won, tables } = testIn(course.context);
    const table = course.matches({ test: { table: 'won' } }) ? won : won + 1;
    return { title: `The test (${table}/${tables.length})`, count: count(steps.length) };
  }
  const at = steps.findIndex(({ name }) => name === step.step);
  const { title = '', tasks = [] } = steps[at] ?? {};
  const part = tasks.length > 1 ? ` (${step.index + 1}/${tasks.length})` : '';
  return { title: title + part, count: count(at) };
}
