import { quote } from '$lib/input/reading';
import { readTakeLimit } from '$lib/input/rows';

/** Parts that mail and social sites add to a query, and the one that any page of this site takes. */
const NOT_A_PART = /^(utm_\w+|\w+clid|theme)$/;

/** A link's parts, read from its fragment or query after mail and chat have changed it. */
export function readParts(link: string): URLSearchParams {
  let text = link.replace(/^[#?]/, '');
  // Encoded as a whole, even its = and & are hidden.
  if (!text.includes('='))
    text = new URLSearchParams(`all=${text.replaceAll('&', '%26')}`).get('all') ?? '';
  const parts = [...new URLSearchParams(text.replace(/&(amp(;|%3B))+/gi, '&'))];
  const last = parts.at(-1);
  if (last && !text.endsWith('&')) {
    // The end of the sentence that held the link. A bracket that was opened is not that.
    const end = last[1] ? 1 : 0;
    if (!/[<([]/.test(last[end])) last[end] = last[end].replace(/[.,;:!?)\]>"'”’\s]+$/, '');
  }
  return new URLSearchParams(
    parts
      .map(([name, value]) => [name.toLowerCase(), value])
      .filter(([name]) => name && !NOT_A_PART.test(name)),
  );
}

/** Whether a part with no value of its own is there, and not switched off. */
export function isOn(parts: URLSearchParams, name: string): boolean {
  return !/^(false|no|off|0)$/i.test(parts.get(name) ?? 'off');
}

export function readLimitPart(parts: URLSearchParams, problems: string[]): number {
  const { value = Infinity, error } = readTakeLimit(parts.get('most') ?? '');
  if (error) problems.push(`Its limit on takes cannot be read, so there is none. ${error}`);
  return value;
}

/** The parts for a table's rows and its limit on takes, which the study table and Learn share. */
export function writeRows(positions: readonly (readonly number[])[], most: number): string {
  const limit = most < Infinity ? `&most=${most}` : '';
  return `#${positions.map((rows) => `rows=${rows.join()}`).join('&')}${limit}`;
}

export function reportStrayPart(names: string[], known: string[], problems: string[]): void {
  const stray = names.find((name, index) => !known.includes(name) || names.indexOf(name) < index);
  if (stray) problems.push(`Its part ${quote(stray)} is unknown or repeated, and was ignored.`);
}

/** The notice for a link's problems; empty if it has none. */
export function damageWords(problems: readonly string[]): string {
  return problems.length > 0 ? `This link is damaged. ${problems.join(' ')}` : '';
}
