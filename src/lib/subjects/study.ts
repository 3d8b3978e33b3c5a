// The study table, as the inspector runs it.
import { viewOfChild } from '$lib/game/child';
import type { Subject } from '$lib/inspector/subject';
import { FRESH } from '$lib/links/study';
import { studyMachine } from '$lib/study/machine';
import { noteOn } from './game';
import { demoMove, tableEvents } from './moves';

const WITH_NO_DATA = [
  'RESUME',
  'UNDO',
  'REDO',
  'START_OVER',
  'SWITCH_KEEPING',
  'JUDGE',
  'DISMISS',
  'TOGGLE_BUNDLES',
  'SHOW_TABLE_ONLY',
  'SHOW_PAGE',
] as const;

export function studySubject(seed: number): Subject<typeof studyMachine> {
  return {
    machine: studyMachine,
    input: { seed },
    events: (study) => ({
      ...tableEvents(viewOfChild(study)),
      ...Object.fromEntries(WITH_NO_DATA.map((type) => [type, { type }])),
      GO_TO: { type: 'GO_TO', at: study.context.timeline.moves.length },
      REVIEW: { type: 'REVIEW', at: 0 },
      OPEN: { type: 'OPEN', place: FRESH },
    }),
    note: (event, study) => noteOn(event, viewOfChild(study)),
    demo: {
      label: 'Watch a game',
      first: (study) => tableEvents(viewOfChild(study)).RESTART,
      next: (study) => demoMove(viewOfChild(study)),
    },
  };
}
