// The list of places, and what the place in hand is called.
import { LEVELS, writeLink, type Place } from '$lib/links/learn';
import type { CourseContext } from './context';
import { TEST_LENGTH } from './exam';
import { recordOf } from './visit';

/** One line of the list: a step of the course, or a position of a set. */
export interface Stop {
  readonly title: string;
  readonly chapter?: string;
  readonly place: Place;
  readonly done: boolean;
  readonly current: boolean;
}

export function stopsIn({ steps, place, done, visit }: CourseContext): Stop[] {
  if (place.kind === 'set') {
    return place.positions.map((_, index) => ({
      title: `Position ${index + 1}`,
      place: { ...place, index },
      done: Boolean(recordOf(visit, place)?.efforts[index]?.solved),
      current: index === place.index,
    }));
  }
  const isDone = (at: Place): boolean => done.includes(writeLink(at));
  const taught = steps.map(({ name: step, chapter, title, tasks }): Stop => ({
    title,
    chapter,
    place: { kind: 'course', step, index: 0 },
    done: tasks.every((_, index) => isDone({ kind: 'course', step, index })),
    current: place.kind === 'course' && place.step === step,
  }));
  const stop = (title: string, at: Place, chapter = 'More'): Stop => ({
    title,
    chapter,
    place: at,
    done: isDone(at),
    current: place.kind === at.kind,
  });
  return [
    ...taught,
    stop('The test', { kind: 'test', index: 0 }, steps.at(-1)?.chapter),
    stop('Recap', { kind: 'recap' }),
    stop('The short way', { kind: 'shapes', index: 0 }),
    stop('Practice', { kind: 'practice', level: 'classic' }),
  ];
}

export interface Where {
  /** No two places share one. */
  readonly title: string;
  /** "Step 7 of 14". */
  readonly count?: string;
}

export function whereIn({ steps, place }: CourseContext): Where {
  const count = (at: number): string => `Step ${at + 1} of ${steps.length + 1}`;
  switch (place.kind) {
    case 'recap':
      return { title: 'Recap' };
    case 'shapes':
      return { title: place.index > 0 ? 'Try the shapes' : 'The short way' };
    case 'practice':
      return { title: `Practice: ${LEVELS[place.level]}` };
    case 'set': {
      const { index, positions } = place;
      return {
        title:
          index < positions.length
            ? `Position ${index + 1} of ${positions.length}`
            : 'End of the set',
      };
    }
    case 'test': {
      const table = place.index < TEST_LENGTH ? ` (${place.index + 1}/${TEST_LENGTH})` : '';
      return { title: `The test${table}`, count: count(steps.length) };
    }
    case 'course': {
      const at = steps.findIndex(({ name }) => name === place.step);
      const { title = '', tasks = [] } = steps[at] ?? {};
      const part = tasks.length > 1 ? ` (${place.index + 1}/${tasks.length})` : '';
      return { title: title + part, count: count(at) };
    }
  }
}
