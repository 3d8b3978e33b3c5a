// Reads the stored records. A part that cannot be true counts as absent.
import { ROW_LIMITS } from '$lib/input/rows';
import type { Progress } from '../flow/progress';
import type { Attempt } from '../sets/attempts';
import { oneLine } from '../sets/name';
import type { Effort } from '../tasks/task';
import { TEST_LENGTH } from '../exam/tables';
import type { Rows, Test } from '../exam/exam';
import type { Fields } from './shelf';

const FLAGS = ['begun', 'skipped', 'slipped', 'helped', 'solved'] as const;
const LAST_DATE = 8.64e15;

const fieldsOf = (value: unknown): Fields => Object(value);
const textIn = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;
const isUpTo = (most: number, value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

function isRows(rows: unknown): rows is Rows {
  if (!Array.isArray(rows) || rows.length > ROW_LIMITS.most) return false;
  return rows.some(Boolean) && rows.every((size) => isUpTo(ROW_LIMITS.largest, size));
}

function testIn(record: Fields): Test | undefined {
  const { tables, won, slip } = fieldsOf(record.test);
  if (!Array.isArray(tables) || tables.length !== TEST_LENGTH || !tables.every(isRows)) return;
  if (!isUpTo(TEST_LENGTH, won)) return;
  if (slip === undefined) return { tables, won };
  // A slip is made on the way down from the table in hand.
  const table = tables[won];
  if (!isRows(slip) || slip.length !== table?.length) return;
  if (table.every((size, row) => isUpTo(size, slip[row]))) return { tables, won, slip };
}

export function progressIn(record: Fields): Progress {
  const { done, place, test } = record;
  return {
    done: Array.isArray(done) ? done.flatMap((link) => textIn(link) ?? []) : [],
    place: textIn(place),
    test: test === null ? null : testIn(record),
  };
}

function effortIn(stored: unknown): Effort {
  const flags = FLAGS.map((flag) => [flag, fieldsOf(stored)[flag]] as const);
  return Object.fromEntries(flags.filter(([, value]) => typeof value === 'boolean'));
}

export type BySet<Value> = Readonly<Record<string, Value>>;

/** `playedAt` is in milliseconds since 1970. An attempt of an earlier release may have none. */
export type Copy = Attempt & { readonly playedAt?: number };

function bySet<Value>(
  sets: unknown,
  valueIn: (stored: Fields, link: string) => Value | undefined,
): BySet<Value> {
  return Object.fromEntries(
    Object.entries(fieldsOf(sets)).flatMap(([link, stored]) => {
      const value = link.startsWith('#rows=') && valueIn(fieldsOf(stored), link);
      return value ? [[link, value]] : [];
    }),
  );
}

/** Nothing, unless something was played. */
function copyIn({ help, efforts: stored, playedAt }: Fields, link: string): Copy | undefined {
  if (!Array.isArray(stored) || stored.length !== link.split('rows=').length - 1) return;
  const efforts = stored.map(effortIn);
  if (!efforts.some((effort) => Object.values(effort).includes(true))) return;
  if (help !== 'on' && help !== 'off' && help !== 'mixed') return;
  return { help, efforts, playedAt: isUpTo(LAST_DATE, playedAt) ? playedAt : undefined };
}

export const copiesIn = ({ sets }: Fields): { sets: BySet<Copy> } => ({
  sets: bySet(sets, copyIn),
});

/** What earlier releases kept in session storage. */
export interface TabRecord {
  readonly sets: BySet<Copy & { readonly name: string }>;
  /** It stands for each set that has no name of its own. */
  readonly name?: string;
  readonly openSet?: string;
  readonly test?: Test;
  /** Its sets have been copied to the device. */
  readonly moved: boolean;
}

export function tabRecordIn(record: Fields): TabRecord {
  const sets = bySet(record.sets, (stored, link) => {
    const name = oneLine(textIn(stored.name ?? record.name) ?? '');
    const copy = copyIn({ ...stored, playedAt: record.savedAt }, link);
    return copy || name ? { efforts: [], ...copy, name } : undefined;
  });
  const openSet = textIn(record.openSet)?.match(/^#.*/)?.[0];
  const moved = record.moved === true;
  return { sets, name: textIn(record.name), openSet, test: testIn(record), moved };
}
