// The study table's links. docs/links.md fixes the format for every later release.
import type { Played, Seat, Seats, Timeline } from '$lib/game/setup';
import {
  isLegal,
  OPENING,
  play,
  playAll,
  positionOf,
  rowSizes,
  takeLimit,
  type Move,
  type Position,
} from '$lib/nim/rules';
import {
  readFlag,
  readLimitPart,
  readParts,
  reportStrayPart,
  withHelp,
  writeRows,
  writeTyped,
} from './parts';
import { LONGEST_SET_TEXT } from '$lib/input/positions';
import { readRows } from '$lib/input/rows';
import { whyIllegal } from '$lib/explain/words';
import { quote } from '$lib/input/reading';

/** What a teacher has typed under Share. */
export interface SetDraft {
  readonly positions: string;
  readonly limit: string;
  readonly helpOff: boolean;
}

export const NO_DRAFT: SetDraft = { positions: '', limit: '', helpOff: false };

export interface StudyPlace {
  readonly timeline: Timeline;
  /** During a side trip: the game that it left, with `at` at the fork. */
  readonly prepared?: Timeline;
  /** Keep these moves is on. */
  readonly kept?: boolean;
  /** Whether the pebbles lie in bundles. The link calls it `balance`. */
  readonly showBundles: boolean;
  /** Opens the review just before this one of a person's slips. */
  readonly review?: 'first' | 'last' | 'here';
  readonly judged?: boolean;
  readonly tableOnly?: boolean;
  readonly helpOff?: boolean;
  readonly draft?: SetDraft;
}

const FIELDS = [
  'rows',
  'most',
  'seats',
  'moves',
  'at',
  'trip',
  'tripat',
  'keep',
  'balance',
  'review',
  'judged',
  'view',
  'help',
  'set',
  'setmost',
  'sethelp',
];
const USUAL_SEATS: Seats = ['person', 'perfect'];

export const FRESH: StudyPlace = {
  timeline: { start: OPENING, seats: USUAL_SEATS, moves: [], at: 0 },
  showBundles: false,
};

/** A line that was cut short would be read as another position. */
const wholeLines = (text: string): string =>
  text.length > LONGEST_SET_TEXT
    ? text.slice(0, Math.max(0, text.lastIndexOf('\n', LONGEST_SET_TEXT)))
    : text;

export const writeMoves = (name: string, moves: readonly Move[]): string | false =>
  moves.length > 0 && `${name}=${moves.map(({ row, count }) => `${count}from${row + 1}`).join()}`;

/** A game, with nothing of how it is shown. */
const gameParts = ({ start, seats, moves }: Played): (string | false)[] => [
  writeRows([rowSizes(start)], takeLimit(start)),
  `seats=${seats.join()}`,
  writeMoves('moves', moves),
];

export function writeLink(place: StudyPlace): string {
  const { timeline, prepared, kept, showBundles, review, judged, tableOnly, helpOff, draft } =
    place;
  const line = prepared ?? timeline;
  const parts = [
    ...gameParts(line),
    line.at < line.moves.length && `at=${line.at}`,
    prepared && writeMoves('trip', timeline.moves.slice(prepared.at)),
    prepared && timeline.at < timeline.moves.length && `tripat=${timeline.at}`,
    // Table only keeps its moves unless the link says otherwise, and a side trip always does.
    !prepared && line.moves.length > 0 && (tableOnly ? !kept && 'keep=off' : kept && 'keep'),
    showBundles && 'balance',
    review && `review=${review}`,
    judged && 'judged',
    tableOnly && 'view=table',
    draft?.helpOff && 'sethelp=off',
    draft?.limit && writeTyped([['setmost', draft.limit.slice(0, 50)]]),
    draft?.positions && writeTyped([['set', wholeLines(draft.positions)]]),
  ];
  return withHelp(parts.filter(Boolean).join('&'), helpOff);
}

const gameLink = (game: Played, part: string): string =>
  [...gameParts(game), part].filter(Boolean).join('&');

export const reviewLink = (game: Played): string => gameLink(game, 'review=last');

/** For the state chart, which plays the game again from the seed that it was dealt with. */
export const chartLink = (game: Played, seed: number): string => gameLink(game, `seed=${seed}`);

export const SEATS: readonly Seat[] = ['person', 'beginner', 'casual', 'perfect'];
const isSeat = (name = ''): name is Seat => SEATS.some((seat) => seat === name);

function readSeats(text: string | null, problems: string[]): Seats {
  if (text === null) return USUAL_SEATS;
  const [first, second, ...more] = text
    .toLowerCase()
    .split(',')
    .map((name) => name.trim());
  if (isSeat(first) && isSeat(second) && more.length === 0 && [first, second].includes('person')) {
    return [first, second];
  }
  problems.push(
    `Its seats, ${quote(text)}, must be two of person, beginner, casual and perfect, with at least one person. You play Perfect instead.`,
  );
  return USUAL_SEATS;
}

export function readMoves(
  text: string | null,
  start: Position,
  problems: string[],
  before = 0,
): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const written of text ? text.split(',') : []) {
    const [, count, row] = /^(\d+)from(\d+)$/i.exec(written.trim()) ?? [];
    const move = { row: Number(row) - 1, count: Number(count) };
    if (!isLegal(position, move)) {
      const fault = count ? `is not legal: ${whyIllegal(position, move)}` : 'cannot be read';
      problems.push(
        `Move ${before + moves.length + 1}, ${quote(written)}, ${fault}. The game stops before it.`,
      );
      break;
    }
    moves.push(move);
    position = play(position, move);
  }
  return moves;
}

function readAt(text: string | null, end: number, problems: string[]): number {
  if (text === null) return end;
  if (/^\d+$/.test(text) && Number(text) <= end) return Number(text);
  problems.push(
    `Its place, ${quote(text)}, is not a number from 0 to ${end}, so it opens at the end.`,
  );
  return end;
}

/** Never fails: it keeps what it safely can, and says what it could not. */
export function readLink(link: string): { place: StudyPlace; problems: string[] } {
  const problems: string[] = [];
  const fields = readParts(link, problems);
  const names = [...fields.keys()];
  if (names.length === 0) return { place: FRESH, problems };

  reportStrayPart(names, FIELDS, problems);

  const { value: rows, error } = readRows(fields.get('rows') ?? '');
  if (!rows)
    problems.push(
      `${fields.get('rows') ? `Its rows cannot be read. ${error}` : 'It names no rows.'} The table shows 3 5 7 instead.`,
    );
  const most = readLimitPart(fields, problems);
  const start = positionOf(rows ?? rowSizes(OPENING), most);
  const seats = readSeats(fields.get('seats'), problems);
  // Moves mean nothing on rows other than their own.
  const moves = rows ? readMoves(fields.get('moves'), start, problems) : [];
  const at = rows ? readAt(fields.get('at'), moves.length, problems) : 0;
  const fork = moves.slice(0, at);
  const trip = rows ? readMoves(fields.get('trip'), playAll(start, fork), problems, at) : [];
  const line = { start, seats, moves, at };
  const tripped = [...fork, ...trip];
  const which = fields.get('review')?.toLowerCase();
  const slip = which === 'last' || which === 'here' ? which : 'first';
  const view = fields.get('view')?.toLowerCase();
  if (view !== undefined && view !== 'table')
    problems.push(`There is no view called ${quote(view)}.`);
  const flag = (name: string, also?: string[]): boolean | undefined =>
    readFlag(fields, name, problems, also);
  return {
    place: {
      timeline: line,
      kept: (flag('keep') ?? view === 'table') && moves.length > 0,
      ...(trip.length > 0 && {
        timeline: {
          ...line,
          moves: tripped,
          at: readAt(fields.get('tripat'), tripped.length, problems),
        },
        prepared: line,
        kept: true,
      }),
      showBundles: flag('balance') === true,
      review:
        flag('review', ['first', 'last', 'here']) && moves.length + trip.length > 0
          ? slip
          : undefined,
      judged: flag('judged') === true,
      tableOnly: view === 'table',
      helpOff: flag('help') === false,
      draft: {
        positions: fields.get('set') ?? '',
        limit: fields.get('setmost') ?? '',
        helpOff: flag('sethelp') === false,
      },
    },
    problems,
  };
}
