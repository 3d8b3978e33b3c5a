// Reads the two records. A part that cannot be true counts as absent.
import { ROW_LIMITS } from '$lib/input/rows';
import type { Progress } from '../flow/progress';
import { isEmpty, isPlayed, type Attempt, type Attempts } from '../sets/attempts';
import { oneLine } from '../sets/name';
import type { Effort } from '../tasks/task';
import { TEST_LENGTH } from '../exam/tables';
import type { Rows, Test } from '../exam/exam';
import type { Fields } from './shelf';

const FLAGS = ['begun', 'skipped', 'slipped', 'helped', 'solved'] as const;

const fieldsOf = (value: unknown): Fields => Object(value);
const textIn = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;
const isUpTo = (most: number, value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

function isRows(rows: unknown): rows is Rows {
  if (!Array.isArray(rows) || rows.length > ROW_LIMITS.most) return false;
  return rows.some(Boolean) && rows.every((size) => isUpTo(ROW_LIMITS.largest, size));
}

export function testIn(record: Fields): Test | undefined {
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

/** `tabName` is from the release that kept one name for the whole tab. */
function attemptIn(link: string, stored: unknown, tabName: unknown): Attempt | undefined {
  const { help, efforts, name = tabName } = fieldsOf(stored);
  if (!Array.isArray(efforts) || efforts.length !== link.split('rows=').length - 1) return;
  const attempt = { efforts: efforts.map(effortIn), name: oneLine(textIn(name) ?? '') };
  if (!isPlayed(attempt)) return isEmpty(attempt) ? undefined : attempt;
  if (help === 'on' || help === 'off' || help === 'mixed') return { ...attempt, help };
}

export function attemptsIn({ sets, openSet, name }: Fields): Attempts {
  const attempts = Object.entries(typeof sets === 'object' ? fieldsOf(sets) : {}).flatMap(
    ([link, stored]) => {
      const attempt = link.startsWith('#rows=') && attemptIn(link, stored, name);
      return attempt ? [[link, attempt] as const] : [];
    },
  );
  return {
    sets: Object.fromEntries(attempts),
    openSet: textIn(openSet)?.startsWith('#') ? textIn(openSet) : undefined,
  };
}
