// Learn's two records in web storage. docs/links.md fixes their format for every later release.
import { NEW_VISIT, type SetRecord, type Test, type Visit } from './visit';

const VERSION = 1;

type Area = 'localStorage' | 'sessionStorage';

/** What lasts on the device. Each string is a link to a place in the course. */
export interface Progress {
  readonly done: readonly string[];
  readonly place?: string;
}

/** Copies of the site on one origin share its storage, so the key names the folder. */
export const storageKey = (): string => `nim-learn ${new URL('.', location.href).pathname}`;

// Storage may be refused, full or damaged. Learn then works from memory alone.
function read(area: Area): Record<string, unknown> {
  try {
    const record = JSON.parse(window[area].getItem(storageKey()) ?? '{}');
    return record.version === VERSION ? record : {};
  } catch {
    return {};
  }
}

function write(area: Area, record: object): void {
  try {
    window[area].setItem(storageKey(), JSON.stringify({ version: VERSION, ...record }));
  } catch {
    // See above.
  }
}

const textIn = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

const isRows = (rows: unknown): boolean =>
  Array.isArray(rows) &&
  rows.length <= 8 &&
  rows.some(Boolean) &&
  rows.every((size) => Number.isInteger(size) && size >= 0 && size <= 31);

function isTest(test: unknown): test is Test {
  const { tables, won, slip } = Object(test);
  if (!Array.isArray(tables) || !tables.every(isRows) || tables.length === 0) return false;
  return (
    Number.isInteger(won) &&
    won >= 0 &&
    won <= tables.length &&
    (slip === undefined || isRows(slip))
  );
}

function isSetRecord(record: unknown): record is SetRecord {
  const { help, efforts } = Object(record);
  return (
    ['on', 'off', 'mixed'].includes(help) &&
    Array.isArray(efforts) &&
    efforts.every((effort) => effort instanceof Object)
  );
}

export function readProgress(): Progress {
  const { done, place } = read('localStorage');
  return {
    done: Array.isArray(done) ? done.flatMap((link) => textIn(link) ?? []) : [],
    place: textIn(place),
  };
}

/** Changes what is stored now, and not what this tab last saw, so that tabs keep each other's marks. */
export function changeProgress(change: (progress: Progress) => Progress): void {
  write('localStorage', change(readProgress()));
}

export function readVisit(): Visit {
  const { test, sets, openSet, name } = read('sessionStorage');
  const records = Object.entries(Object(sets)).flatMap(([link, record]) =>
    isSetRecord(record) ? [[link, record] as const] : [],
  );
  return {
    test: isTest(test) ? test : undefined,
    sets: Object.fromEntries(records),
    openSet: textIn(openSet)?.startsWith('#') ? textIn(openSet) : undefined,
    name: textIn(name) ?? NEW_VISIT.name,
  };
}

/** The time is for hand-over.head.ts, which keeps the later of two tabs' records. */
export function writeVisit(visit: Visit): void {
  if (JSON.stringify(visit) === JSON.stringify(readVisit())) return;
  write('sessionStorage', { ...visit, savedAt: Date.now() });
}
