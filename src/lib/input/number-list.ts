import { expandRanges } from './ranges';
import { quote, refuse, tidy, type Reading } from './reading';

export interface Limits {
  /** What one number is, in the singular: "row". */
  readonly noun: string;
  readonly most: number;
  readonly smallest: number;
  readonly largest: number;
  /** Whether 1-3 means 1, 2 and 3. Otherwise it is two numbers, as in 3-5-7. */
  readonly hyphenIsRange?: boolean;
}

/** Checked in order, once every separator but the hyphen and the comma has become a space. */
const FAULTS: [RegExp, (found: string) => string][] = [
  [
    /(?<!\p{L})(?!to(?!\p{L}))\p{L}+/u,
    (found) => `${found} is not a number. Use digits, with spaces between numbers.`,
  ],
  [/\d*(?<!\.)\.\d+/, (found) => `${found} is not a whole number. Put spaces between numbers.`],
  [/[^\d ,.to-]/u, (found) => `${found} is neither a digit nor a separator.`],
  // A hyphen between digits separates them; one that only leads a number is a minus sign.
  [
    /(?<!\d)-\d+|(?<![\d-] *)- +\d+/,
    (found) => `${found} is negative. Use whole numbers without a sign.`,
  ],
  [
    /(?<!\d)(\d+,)?0\d\d+/,
    (found) => `${found} is ambiguous. Leave out leading zeros and thousands separators.`,
  ],
];

/** Reads whole numbers as people type or paste them, and refuses to guess. */
export function readNumberList(
  typed: string,
  { noun, most, smallest, largest, hyphenIsRange }: Limits,
): Reading<number[]> {
  const tidied = tidy(typed);
  if (tidied.error !== undefined) return tidied;
  if (/^\(?1[.):]\s+\d/.test(tidied.value)) {
    return refuse('That looks like a numbered list. Leave out the 1., 2., 3. before the numbers.');
  }
  const text = tidied.value
    // As worksheets write rows: a) 3, 4, 5 and Nim(3, 4, 5) and 3 + 4 + 5.
    .replace(/^(\(?[a-z][.):]\s*)?(nim\s*(?=\p{Ps}))?/iu, '')
    .replace(/(?<=\d\s*)\+(?=\s*\d)/g, ' ')
    .replace(/[;、]/g, ', ')
    .replace(/\bTO\b/gi, 'to')
    .replace(/(?<!\p{L})(xor|and|or)(?!\p{L})|[\s&/\\|⊕^•"'`\p{Ps}\p{Pe}\p{Pi}\p{Pf}]/giu, ' ');

  for (const [pattern, explain] of FAULTS) {
    const found = pattern.exec(text)?.[0];
    if (found) return refuse(explain(quote(found)));
  }

  const grouped =
    largest >= 1000 && /(?<!\d)\d{1,3}[,\u00a0\u2009\u202f]\d{3}(?!\d)/.exec(tidied.value)?.[0];
  if (grouped)
    return refuse(
      `${quote(grouped)} may be one number or two. Join the digits, or put a plain space between them.`,
    );

  const ranges = expandRanges(
    hyphenIsRange ? text.replace(/(?<=\d *)-+(?= *\d)/g, ' to ') : text,
    largest,
  );
  if (ranges.error !== undefined) return ranges;
  const numerals = ranges.value;
  if (numerals.length === 0) return refuse(`Type at least one ${noun}, as a number.`);
  if (numerals.length > most)
    return refuse(`That is ${numerals.length} ${noun}s, and the limit is ${most}.`);
  for (const numeral of numerals) {
    if (Number(numeral) > largest) {
      return refuse(
        `${quote(numeral)} is too large: the limit for a ${noun} is ${largest}. If you meant several, separate them.`,
      );
    }
    if (Number(numeral) < smallest)
      return refuse(`${quote(numeral)} is too small: a ${noun} is at least ${smallest}.`);
  }
  return { value: numerals.map(Number) };
}
