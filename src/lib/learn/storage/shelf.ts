// One JSON record in web storage, which other tabs, and other releases, may write too.

/** docs/storage.md fixes the format of both records for every later release. */
const VERSION = 1;

/** Copies of the site on one origin share its storage, so the key names the folder. */
const storageKey = (): string => `nim-learn ${new URL('.', location.href).pathname}`;

export type Fields = Readonly<Record<string, unknown>>;

export interface Shelf<Value> {
  read: () => Value;
  /** Changes what is stored now, and not what this page last saw. */
  change: (change: (value: Value) => Value) => void;
  /** False while storage is refused or full, and so the value lasts only as long as the page. */
  isStored: () => boolean;
}

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** `stored`, with only the differences between `before` and `after`. So unknown fields stay. */
function patched(stored: unknown, before: unknown, after: unknown): unknown {
  if (same(before, after)) return stored;
  if (!isObject(stored) || !isObject(before) || !isObject(after)) return after;
  const field = (name: string | number): unknown =>
    patched(stored[name], before[name], after[name]);
  if (Array.isArray(after))
    return stored.length === after.length && before.length === after.length
      ? after.map((_, index) => field(index))
      : after;
  const names = Object.keys({ ...before, ...after });
  return { ...stored, ...Object.fromEntries(names.map((name) => [name, field(name)])) };
}

function parsed(text: string | null): Fields {
  try {
    return Object(JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}

/** Nothing, where storage is refused or a later version owns the record. */
function load(area: () => Storage): Fields | undefined {
  try {
    const record = parsed(area().getItem(storageKey()));
    if (typeof record.version === 'number' && record.version > VERSION) return;
    return record.version === VERSION ? record : { version: VERSION };
  } catch {
    return;
  }
}

/** `area` is a function, because in a sandbox merely naming a storage throws. */
export function shelf<Value>(
  area: () => Storage,
  valueIn: (record: Fields) => Value,
): Shelf<Value> {
  let lastSeen: Fields = {};
  /** Changes that storage has not taken. They last as long as the page. */
  let unsaved: ((value: Value) => Value)[] = [];

  function read(): Value {
    lastSeen = load(area) ?? lastSeen;
    return unsaved.reduce((value, change) => change(value), valueIn(lastSeen));
  }

  function change(change: (value: Value) => Value): void {
    const before = read();
    const after = change(before);
    if (same(before, after)) return;
    unsaved.push(change);
    if (!load(area)) return;
    try {
      const record = patched(lastSeen, valueIn(lastSeen), after);
      area().setItem(storageKey(), JSON.stringify(record));
      unsaved = [];
    } catch {
      // Storage is full. The next change tries again.
    }
  }

  return { read, change, isStored: () => unsaved.length === 0 && Boolean(load(area)) };
}
