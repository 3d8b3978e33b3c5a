// The links of chart.html. docs/links.md fixes their format.
import type { Played } from '$lib/game/setup';
import { quote } from '$lib/input/reading';
import * as learn from './learn';
import { readParts, reportStrayPart } from './parts';
import * as study from './study';

export const MACHINES = { game: 'Game', study: 'Study table', lesson: 'Lesson' };
export type MachineName = keyof typeof MACHINES;

export interface ChartPlace {
  readonly machine: MachineName;
  readonly game?: Played & { readonly seed: number };
  readonly lesson?: learn.Place;
}

const isMachine = (name: string): name is MachineName => Object.hasOwn(MACHINES, name);

export function writeLink({ machine, lesson }: ChartPlace): string {
  const place = machine === 'lesson' && lesson ? learn.writeLink(lesson).replace('#', '&') : '';
  return `#machine=${machine}${place}`;
}

/** Never fails: it opens what it can, and says what it could not. */
export function readLink(link: string, steps: learn.Steps): ChartPlace & { problems: string[] } {
  const problems: string[] = [];
  // A plain anchor names no machine.
  const parts = readParts(/=|%3D/i.test(link) ? link : '', problems);
  const name = parts.get('machine')?.toLowerCase() ?? (parts.has('step') ? 'lesson' : 'game');
  const seed = parts.get('seed') ?? '0';
  for (const own of ['machine', 'seed']) parts.delete(own);
  if (!isMachine(name)) {
    problems.push(`There is no machine called ${quote(name)}.`);
    return { machine: 'game', problems };
  }
  if (name === 'lesson') {
    const read = learn.readLink(`${parts}`, steps);
    return { machine: name, lesson: read.place, problems: [...problems, ...read.problems] };
  }
  if (name === 'study' || !parts.has('rows')) {
    reportStrayPart([...parts.keys()], [], problems);
    return { machine: name, problems };
  }
  if (!/^\d{1,10}$/.test(seed)) problems.push(`Its seed, ${quote(seed)}, is not a whole number.`);
  const read = study.readLink(`${parts}`);
  const game = { ...read.place.timeline, seed: Number(seed) || 0 };
  return { machine: name, game, problems: [...problems, ...read.problems] };
}
