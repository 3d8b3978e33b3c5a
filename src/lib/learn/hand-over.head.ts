// The way back to a game closes this tab, from any page. Learn's test and sets would go with it,
// so they move to the game's tab. stored.ts writes the record, and way-back.head.ts sends the event.
export {};

const key = `nim-learn ${new URL('.', location.href).pathname}`;
const savedAt = (record: string | null): number => JSON.parse(record ?? '{}').savedAt ?? 0;

window.addEventListener('nim-way-back', () => {
  try {
    const record = sessionStorage.getItem(key);
    // A tab begins with a copy of its opener's record, which another tab may since have renewed.
    if (record && savedAt(record) >= savedAt(opener.sessionStorage.getItem(key)))
      opener.sessionStorage.setItem(key, record);
  } catch {
    // Storage is refused or damaged, or the game is in a sandbox.
  }
});
