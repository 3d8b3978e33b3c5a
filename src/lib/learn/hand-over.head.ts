// The way back to a game closes this tab, from any page. Learn's test and sets would go with it,
// so the game's tab holds them until Learn is next opened from there. stored.ts writes the record.
export {};

const key = `nim-learn ${new URL('.', location.href).pathname}`;
/** Set in a tab that only holds the record for another. A tab that it opens gets a copy of both. */
const held = `${key} held`;

const savedAt = (record: string | null): number => JSON.parse(record ?? '{}').savedAt ?? 0;

function handOver(): void {
  const record = sessionStorage.getItem(key);
  const theirs = opener.sessionStorage.getItem(key);
  if (!record || sessionStorage.getItem(held) || savedAt(record) < savedAt(theirs)) return;
  if (!theirs) opener.sessionStorage.setItem(held, 'true');
  opener.sessionStorage.setItem(key, record);
}

/** The record then ends with this tab, and no older copy of it is left behind. */
function takeOver(): void {
  if (!sessionStorage.getItem(held)) return;
  sessionStorage.removeItem(held);
  if (opener?.sessionStorage.getItem(held))
    for (const name of [key, held]) opener.sessionStorage.removeItem(name);
}

function attempt(step: () => void): void {
  try {
    step();
  } catch {
    // Storage is refused or damaged, or the game is in a sandbox.
  }
}

if (document.documentElement.dataset.page === 'learn.html') attempt(takeOver);
// way-back.head.ts sends this.
window.addEventListener('nim-way-back', () => attempt(handOver));
