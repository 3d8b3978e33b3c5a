// Which task is at a place, and which place comes next.
import { limitWords } from '$lib/explain/words';
import type { Place } from '$lib/links/learn';
import { OPENING, positionOf } from '$lib/nim/rules';
import { isPaired } from '$lib/nim/strategy';
import { practicePosition } from './practice';
import type { Task } from './tasks/task';
import { joined } from './tasks/view';
import type { Test, Visit } from './visit';

export interface Step {
  /** Part of the step's link, so it never changes. */
  readonly name: string;
  /** The part of the course that it belongs to. */
  readonly chapter: 'Pairs' | 'Bundles' | 'Any table';
  readonly title: string;
  readonly tasks: readonly Task[];
}

interface Plan {
  readonly steps: readonly Step[];
  readonly place: Place;
  readonly visit: Visit;
  readonly seed: number;
}

/** Where someone who has played the game joins the course. */
export const PAST_THE_RULES = 'copy';

const SHAPES_GAME: Task = {
  kind: 'win',
  start: OPENING,
  shapes: true,
  say: 'Take 1 from any row. This opponent never misses a win.',
  advice: 'Leave one of the shapes, in any order. With one row left, take it all.',
  done: 'The shapes beat Perfect in the game too, when you move first.',
  exits: [{ label: 'Play the game' }, { label: 'Why it works', step: PAST_THE_RULES }],
};

function testTask({ tables, won, slip }: Test): Task | undefined {
  const rows = tables[won];
  if (slip) {
    const start = positionOf(slip);
    const goFirst = `${slip}` === `${rows}` && !isPaired(start);
    return {
      kind: 'example',
      start,
      test: true,
      say: goFirst ? 'Go first here, and ask:' : 'Where you slipped',
    };
  }
  const say = 'Choose, then win. One slip ends the test.';
  return (
    rows && {
      kind: 'win',
      start: positionOf(rows),
      first: 'ask',
      test: true,
      say,
      done: 'No slip.',
    }
  );
}

/** Nothing, where the place is a page to read. */
export function taskAt({ steps, place, visit, seed }: Plan): Task | undefined {
  if (place.kind === 'recap') return;
  if (place.kind === 'shapes') return place.index > 0 ? SHAPES_GAME : undefined;
  if (place.kind === 'test') return visit.test && testTask(visit.test);
  if (place.kind === 'course')
    return steps.find(({ name }) => name === place.step)?.tasks[place.index];
  const start =
    place.kind === 'set' ? place.positions[place.index] : practicePosition(place.level, seed);
  if (!start) return;
  const advice = limitWords(start);
  return {
    kind: 'win',
    start,
    first: 'ask',
    say: joined(advice, 'Only one choice lets you win.'),
    advice,
  };
}

export function nextPlace({ steps, place }: Plan): Place {
  if (place.kind === 'set') return { ...place, index: place.index + 1 };
  if (place.kind !== 'course') return place;
  const at = steps.findIndex(({ name }) => name === place.step);
  if (steps[at]?.tasks[place.index + 1]) return { ...place, index: place.index + 1 };
  const step = steps[at + 1];
  return step ? { kind: 'course', step: step.name, index: 0 } : { kind: 'test', index: 0 };
}
