// The links of chart.html. docs/links.md fixes their format.
import type { Played } from '$lib/game/setup';
import { quote } from '$lib/input/reading';
import { ROW_LIMITS } from '$lib/input/rows';
import { positionOf, type Move } from '$lib/nim/rules';
import * as learn from './learn';
import { readParts, reportStrayPart } from './parts';
import * as study from './study';

export const MACHINES = { game: 'Game', study: 'Study table', lesson: 'Lesson' };
export type MachineName = keyof typeof MACHINES;

export interface ChartPlace {
  readonly machine: MachineName;
  /** The id of the machine whose chart is drawn. */
  readonly lane?: string;
  readonly game?: Played & { readonly seed: number };
  readonly study?: study.StudyPlace;
  readonly lesson?: {
    readonly place: learn.Place;
    readonly moves: readonly Move[];
    readonly seed?: number;
  };
}

const isMachine = (name: string): name is MachineName => Object.hasOwn(MACHINES, name);

/** A lesson's rows are not in its link. Its moves are read against these, and checked as they are played. */
const ANY_ROWS = positionOf(Array(ROW_LIMITS.most).fill(Number.MAX_SAFE_INTEGER));

export function writeLink({ machine, lane, game, study: table, lesson }: ChartPlace): string {
  const parts = [
    `machine=${machine}`,
    game && study.chartLink(game, game.seed).slice(1),
    table && study.writeLink(table).slice(1),
    lesson && learn.writeLink(lesson.place).slice(1),
    lesson && study.writeMoves('moves', lesson.moves),
    // Only these depend on it.
    (lesson?.place.kind === 'practice' || lesson?.moves[0]) && `seed=${lesson.seed}`,
    lane && `lane=${lane}`,
  ];
  return `#${parts.filter(Boolean).join('&')}`;
}

/** Never fails: it opens what it can, and says what it could not. */
export function readLink(link: string, steps: learn.Steps): ChartPlace & { problems: string[] } {
  const problems: string[] = [];
  // A plain anchor names no machine.
  const parts = readParts(/=|%3D/i.test(link) ? link : '', problems);
  const take = (name: string): string | null => {
    const value = parts.get(name);
    parts.delete(name);
    return value;
  };
  const machine = take('machine')?.toLowerCase() ?? (parts.has('step') ? 'lesson' : 'game');
  const [lane, seedText] = [take('lane')?.toLowerCase(), take('seed')];
  if (!isMachine(machine)) {
    problems.push(`There is no machine called ${quote(machine)}.`);
    return { machine: 'game', problems };
  }
  const seed = seedText !== null && /^\d{1,10}$/.test(seedText) ? Number(seedText) : undefined;
  if (seedText !== null && seed === undefined)
    problems.push(`Its seed, ${quote(seedText)}, is not a whole number.`);
  if (machine === 'lesson') {
    const moves = study.readMoves(take('moves'), ANY_ROWS, problems);
    const { place, ...read } = learn.readLink(`${parts}`, steps);
    const lesson = place && { place, moves, seed };
    return { machine, lane, lesson, problems: [...problems, ...read.problems] };
  }
  if (!parts.has('rows')) {
    reportStrayPart([...parts.keys()], [], problems);
    return { machine, lane, problems };
  }
  const { place, ...read } = study.readLink(`${parts}`);
  const table =
    machine === 'study' ? { study: place } : { game: { ...place.timeline, seed: seed ?? 0 } };
  return { machine, lane, ...table, problems: [...problems, ...read.problems] };
}
