// The study table, as the inspector runs it.
import { viewOfChild } from '$lib/game/child';
import { FIRST_STOP, type Script, type TourStep } from '$lib/inspector/subject';
import { FRESH } from '$lib/links/study';
import { studyMachine } from '$lib/study/machine';
import { placeOf } from '$lib/study/place';
import { noteOn } from './game';
import type { LinkedSubject } from './linked';
import { selectOne, tableEvents } from './moves';
import StudyView from './StudyView.svelte';

const WITH_NO_DATA = [
  'RESUME',
  'UNDO',
  'REDO',
  'START_OVER',
  'TOGGLE_KEEP',
  'JUDGE',
  'DISMISS',
  'TOGGLE_BUNDLES',
  'SHOW_TABLE_ONLY',
  'SHOW_PAGE',
] as const;

/** Plays a move and its answer on a new table, unless there is a move to undo already. */
const playRound: Script<typeof studyMachine> = function* (now) {
  if (now().can({ type: 'UNDO' })) return;
  yield { type: 'OPEN', place: FRESH };
  yield selectOne(viewOfChild(now()));
  yield { type: 'TAKE' };
  while (!viewOfChild(now()).canSelect) yield 'timer';
};

const TOUR: TourStep<typeof studyMachine>[] = [
  FIRST_STOP,
  {
    panel: 'log',
    say: 'study runs the game, nim, as its child. A press goes down to nim, and each move comes back up as MOVED.',
    script: playRound,
  },
  {
    panel: 'log',
    say: 'nim has no Undo. study takes UNDO, finds the earlier place in its list of moves, and sends nim a JUMP.',
    *script(now) {
      yield* playRound(now);
      yield { type: 'UNDO' };
    },
  },
  {
    panel: 'chart',
    say: 'On the chart of study, UNDO leads to rewound. Its four regions are all active at once.',
    script: () => [],
  },
];

export function studySubject(seed: number): LinkedSubject<typeof studyMachine> {
  return {
    machine: studyMachine,
    input: { seed },
    View: StudyView,
    events: (study) => ({
      ...tableEvents(viewOfChild(study)),
      ...Object.fromEntries(WITH_NO_DATA.map((type) => [type, { type }])),
      GO_TO: { type: 'GO_TO', at: study.context.timeline.moves.length },
      REVIEW: { type: 'REVIEW', at: 0 },
      OPEN: { type: 'OPEN', place: FRESH },
    }),
    note: (event, study) => noteOn(event, viewOfChild(study)),
    quiet: () => ['OPEN', 'GO_TO', 'REVIEW'],
    tour: TOUR,
    place: (study) => ({ machine: 'study', study: placeOf(study) }),
    open: ({ study }) =>
      study && { input: { seed }, script: () => [{ type: 'OPEN', place: study }] },
  };
}
