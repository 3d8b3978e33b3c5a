// Keeps a set's results in the one tab that they belong to, on whichever page that tab shows.
export {};

// A head script cannot import, so this repeats the key and the version of shelf.ts.
const key = `nim-learn ${new URL('.', location.href).pathname}`;

function withRecord(use: (record: Record<string, unknown>) => void): void {
  try {
    const record = JSON.parse(sessionStorage.getItem(key) ?? '{}');
    if (record.version === 1) use(record);
  } catch {
    // Storage is refused or damaged, so it holds no results.
  }
}

// A browser gives a new tab a copy of its opener's session storage.
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (opener && history.length === 1 && arrival?.type === 'navigate') {
  withRecord((record) => {
    const own = { ...record, sets: undefined, openSet: undefined, name: undefined };
    sessionStorage.setItem(key, JSON.stringify(own));
  });
}

// way-back.head.ts asks before it closes the tab.
window.addEventListener('nim-way-back', (event) =>
  withRecord(({ sets }) => {
    if (Object.keys(sets ?? {}).length > 0) event.preventDefault();
  }),
);
