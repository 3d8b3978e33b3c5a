// The links of learn.html. docs/links.md fixes their format.
import { quote } from '$lib/input/reading';
import { LARGEST_SET } from '$lib/input/positions';
import { readRows } from '$lib/input/rows';
import { OPENING, positionOf, rowSizes, takeLimit, type Position } from '$lib/nim/rules';
import { readFlag, withHelp, readLimitPart, readParts, reportStrayPart, writeRows } from './parts';

export const LEVELS = { 'two-rows': 'Two rows', classic: 'Up to 3/5/7', larger: 'Larger' };
export type Level = keyof typeof LEVELS;

/** `index` counts from 0: a step's part, or a position. */
export type Place =
  | StepPlace
  | ExerciseSet
  | { readonly kind: 'shapes'; readonly index: number }
  | { readonly kind: 'practice'; readonly level: Level }
  | { readonly kind: 'test' | 'recap' };

export interface StepPlace {
  readonly kind: 'course';
  readonly step: string;
  readonly index: number;
}

export interface ExerciseSet {
  readonly kind: 'set';
  readonly positions: readonly Position[];
  /** Past the last position are the results. The link that a teacher hands out names none. */
  readonly index?: number;
}

export interface Opened {
  /** Missing where the link names none. */
  readonly place?: Place;
  /** With no place: the rules of the game need no teaching. */
  readonly pastRules?: boolean;
  readonly helpOff: boolean;
}

/** What a link needs to know of the course. */
export type Steps = readonly { name: string; tasks: readonly unknown[] }[];

export const FIRST_STEP: StepPlace = { kind: 'course', step: 'take-all', index: 0 };

/** Released steps and parts that the course no longer has, and the nearest place to each. */
const MOVED_PLACES = new Map<string, [step: string, part: number]>([
  ['hidden-pair 1', ['make-equal', 1]],
  ['set-the-trap 1', ['one-two-three', 1]],
  ['bundles 3', ['bundles', 2]],
  ['pair-up 4', ['pair-up', 3]],
  ['why-it-works 3', ['who-starts', 1]],
]);

export function writeLink(place: Place, helpOff = false): string {
  return withHelp(writePlace(place), helpOff);
}

function writePlace(place: Place): string {
  if (place.kind === 'practice') return `#practice=${place.level}`;
  if (place.kind === 'course' || place.kind === 'shapes') {
    const step = place.kind === 'course' ? place.step : place.kind;
    return `#step=${step}${place.index > 0 ? `&part=${place.index + 1}` : ''}`;
  }
  // The test's link has no place in it, so that no link can skip a table.
  if (place.kind !== 'set') return `#step=${place.kind}`;
  const { positions, index } = place;
  const set = writeRows(positions.map(rowSizes), takeLimit(positions[0] ?? OPENING));
  if (index === undefined) return set;
  return `${set}&position=${index < positions.length ? index + 1 : 'end'}`;
}

/** Reads a part that counts from 1. Nothing, where it is absent or wrong. */
function readIndex(
  parts: URLSearchParams,
  name: string,
  count: number,
  problems: string[],
): number | undefined {
  const text = parts.get(name);
  if (text === null) return;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= count) return Number(text) - 1;
  problems.push(`There is no ${name} ${quote(text)}.`);
}

function readSet(parts: URLSearchParams, problems: string[]): Place | undefined {
  const read = parts.getAll('rows').flatMap((text, at) => {
    const { value, error } = readRows(text);
    if (error && text.trim()) problems.push(`Position ${at + 1} is left out. ${error}`);
    return value ? [value] : [];
  });
  if (read.length > LARGEST_SET)
    problems.push(`A set holds ${LARGEST_SET} positions, so the rest are left out.`);
  const most = readLimitPart(parts, problems);
  const positions = read.slice(0, LARGEST_SET).map((rows) => positionOf(rows, most));
  if (positions.length === 0) {
    problems.push('It holds no position, so the course opens.');
    return;
  }
  const atEnd = parts.get('position')?.toLowerCase() === 'end';
  const index = atEnd ? positions.length : readIndex(parts, 'position', positions.length, problems);
  return { kind: 'set', positions, index };
}

const isLevel = (name: string): name is Level => Object.hasOwn(LEVELS, name);

function readPractice(parts: URLSearchParams, problems: string[]): Place {
  const level = parts.get('practice')?.toLowerCase() || 'classic';
  if (!isLevel(level)) problems.push(`There is no level called ${quote(level)}.`);
  return { kind: 'practice', level: isLevel(level) ? level : 'classic' };
}

function readStep(parts: URLSearchParams, problems: string[], steps: Steps): Place | undefined {
  if (!parts.has('step') && !parts.has('part')) return;
  const name = parts.get('step')?.toLowerCase();
  const moved = MOVED_PLACES.get(`${name} ${parts.get('part') ?? 1}`);
  if (moved) return { kind: 'course', step: moved[0], index: moved[1] - 1 };
  if (name === 'shapes') return { kind: name, index: readIndex(parts, 'part', 2, problems) ?? 0 };
  if (name === 'recap' || name === 'test') {
    readIndex(parts, 'part', 1, problems);
    return { kind: name };
  }
  const step = name ? steps.find((one) => one.name === name) : steps[0];
  if (!step) {
    problems.push(`There is no step called ${quote(name ?? '')}.`);
    return;
  }
  const index = readIndex(parts, 'part', step.tasks.length, problems) ?? 0;
  return { kind: 'course', step: step.name, index };
}

/** Never fails: it opens what it can, and says what it could not. */
export function readLink(link: string, steps: Steps): Opened & { problems: string[] } {
  const problems: string[] = [];
  const parts = readParts(link, problems);
  const [read, known] = parts.has('rows')
    ? [readSet, ['most', 'position']]
    : parts.has('practice')
      ? [readPractice, ['practice']]
      : [readStep, ['step', 'part', 'pastrules']];
  reportStrayPart(
    [...parts.keys()].filter((name) => name !== 'rows'),
    [...known, 'help'],
    problems,
  );
  return {
    place: read(parts, problems, steps),
    pastRules: readFlag(parts, 'pastrules', problems),
    helpOff: readFlag(parts, 'help', problems) === false,
    problems,
  };
}
