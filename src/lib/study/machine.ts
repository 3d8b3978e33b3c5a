import { FRESH } from '$lib/links/study';
import type { SnapshotFrom } from 'xstate';
import { study, type StudyEvent } from './setup';

export type { StudyEvent };

export const studyMachine = study.createMachine({
  id: 'study',
  description: 'The study table: one game, and four things around it that change on their own.',
  context: ({ input: { seed, seats = FRESH.timeline.seats } }) => ({
    ...FRESH,
    timeline: { ...FRESH.timeline, seats },
    from: 0,
    replaced: [],
    seed,
  }),
  invoke: {
    id: 'game',
    src: 'game',
    input: ({ context: { timeline, seed } }) => ({ ...timeline, seed }),
  },
  type: 'parallel',
  states: {
    timeline: {
      description: 'Every move, and a place among them.',
      initial: 'playing',
      on: {
        SELECT: { actions: 'forward' },
        CLEAR: { actions: 'forward' },
        TAKE: { actions: 'forward' },
        RESUME: { actions: 'forward' },
        DEALT: '.playing',
        MOVED: { actions: 'dropTables', target: '.playing' },
        OPEN: [
          { guard: 'linkReviews', actions: ['open', 'jump'], target: '.reviewing' },
          { actions: ['open', 'jump'], target: '.rewound' },
        ],
        GO_TO: { actions: ['seek', 'jump'], target: '.rewound' },
        REVIEW: { actions: ['seek', 'jump'], target: '.reviewing' },
        UNDO: { guard: 'canUndo', actions: ['seek', 'jump'], target: '.rewound' },
        REDO: { guard: 'canRedo', actions: ['seek', 'jump'], target: '.rewound' },
        TOGGLE_KEEP: {
          guard: 'onTrip',
          actions: ['backToFork', 'jump', 'hold'],
          target: '.rewound',
        },
      },
      states: {
        playing: { description: 'A move or a deal led to the place.' },
        rewound: { description: 'A link, Undo or Redo chose the place.', entry: 'announceRewind' },
        reviewing: {
          description: 'The review tells what went wrong at this place.',
          entry: 'leadWithReview',
          on: { DISMISS: 'rewound' },
        },
      },
    },
    keeping: {
      description: 'Whether the moves are a prepared game, which nothing played may change.',
      initial: 'free',
      on: {
        OPEN: [
          { guard: 'linkOnTrip', target: '.sideTrip' },
          { guard: 'linkKeeps', target: '.kept' },
          '.free',
        ],
        START_OVER: { actions: 'rewind' },
      },
      states: {
        free: {
          description:
            'A move that differs replaces the later ones, and a deal replaces the table.',
          on: {
            TOGGLE_KEEP: { guard: 'hasMoves', target: 'kept' },
            SHOW_TABLE_ONLY: { guard: 'hasMoves', target: 'kept' },
            MOVED: { actions: 'record' },
            RESTART: { actions: 'forward' },
            DEALT: { actions: ['saveTable', 'record'] },
            UNDO: { guard: 'canRestore', actions: 'restore' },
            START_OVER: [{ guard: 'peoplePlayed', actions: 'rewind' }, { actions: 'dealAgain' }],
          },
        },
        kept: {
          description: 'The computer answers as prepared, Restart rewinds, and nothing is dealt.',
          entry: 'hold',
          on: {
            TOGGLE_KEEP: 'free',
            MOVED: [
              { guard: 'asPrepared', actions: ['record', 'planAnswer'] },
              { actions: ['fork', 'record'], target: 'sideTrip' },
            ],
            RESUME: { actions: 'planAnswer' },
            REWOUND: { actions: 'hold' },
          },
        },
        sideTrip: {
          description: 'Other moves are on the table. The kept ones wait at the fork.',
          on: {
            TOGGLE_KEEP: 'free',
            MOVED: [
              { guard: 'asPrepared', actions: ['endTrip', 'record', 'planAnswer'], target: 'kept' },
              { actions: ['fork', 'record'] },
            ],
            REWOUND: { guard: 'backAtFork', actions: 'endTrip', target: 'kept' },
          },
        },
      },
    },
    verdicts: {
      description: 'Whether the list of moves judges them.',
      initial: 'hidden',
      on: { OPEN: [{ guard: 'linkJudges', target: '.shown' }, '.hidden'] },
      states: {
        hidden: {
          description: 'The moves are only listed.',
          on: { JUDGE: { guard: 'mayJudge', target: 'shown' }, REVIEW: 'shown', ENDED: 'shown' },
        },
        shown: {
          description: 'Each move says whether it kept a win.',
          on: { DEALT: 'hidden', START_OVER: 'hidden', MOVED: 'hidden' },
        },
      },
    },
    view: {
      description: 'How the table is shown.',
      initial: 'page',
      on: {
        OPEN: [{ guard: 'linkIsTableOnly', target: '.tableOnly' }, '.page'],
        TOGGLE_BUNDLES: { guard: 'mayHelp', actions: 'toggleBundles' },
        EDIT_SET: { actions: 'editSet' },
      },
      states: {
        page: {
          description: 'The whole page.',
          on: { SHOW_TABLE_ONLY: 'tableOnly' },
        },
        tableOnly: {
          description: 'The table fills the screen.',
          on: { SHOW_PAGE: 'page' },
        },
      },
    },
  },
});

export type StudySnapshot = SnapshotFrom<typeof studyMachine>;

/** How the study table's components meet its chart. */
export interface StudyProps {
  study: StudySnapshot;
  send: (event: StudyEvent) => void;
}
