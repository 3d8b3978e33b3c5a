import { plural } from '$lib/explain/words';
import { quote } from '$lib/input/reading';
import { readTakeLimit } from '$lib/input/rows';

/** Parts that mail and social sites add to a query, and the one that any page of this site takes. */
const NOT_A_PART = /^(utm_\w+|\w+clid|theme)$/;

export const LONGEST_LINK = 20_000;
const MOST_CAUSES = 3;

/** A link's parts, read from its fragment or query after mail and chat have changed it. */
export function readParts(link: string, problems: string[]): URLSearchParams {
  if (link.length > LONGEST_LINK) {
    problems.push(
      `It has ${link.length} characters, and the limit is ${LONGEST_LINK}, so none of it was read.`,
    );
    return new URLSearchParams();
  }
  // Some mail programs add their own query after the fragment.
  let text = link.replace(/^[#?]/, '').replace(/\?(?=(utm_\w+|\w+clid)=)/gi, '&');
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

/** A part that is on or off; undefined if it is absent. Any value but these and `also` is reported. */
export function readFlag(
  parts: URLSearchParams,
  name: string,
  problems: string[],
  also: readonly string[] = [],
): boolean | undefined {
  const value = parts.get(name);
  if (value === null) return;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  if (!/^(true|yes|on|1|)$/i.test(value) && !also.includes(value.toLowerCase()))
    problems.push(`Its ${name}, ${quote(value)}, must be on or off, and is taken as on.`);
  return true;
}

/** Text as it was typed. A closing & stops its punctuation from being read as the end of a sentence. */
export function writeTyped(fields: [string, string][]): string {
  const parts = new URLSearchParams(fields).toString().replaceAll('%2C', ',');
  return /\W$/.test(fields.at(-1)?.[1] ?? '') ? `${parts}&` : parts;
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
  if (problems.length === 0) return '';
  const more = problems.length - MOST_CAUSES;
  const rest = more > 0 ? ` It has ${plural(more, 'more fault')}.` : '';
  return `This link is damaged. ${problems.slice(0, MOST_CAUSES).join(' ')}${rest}`;
}

/** `help=off` comes first, where a link that is cut short cannot lose it. */
export function withHelp(link: string, helpOff = false): string {
  return helpOff ? link.replace('#', '#help=off&') : link;
}
