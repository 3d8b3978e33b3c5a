import { quote, refuse, tidy, type Cause, type Reading } from './reading';

export interface Limits {
  /** What one number is, in the singular: "row". */
  readonly noun: string;
  readonly most: number;
  readonly smallest: number;
  readonly largest: number;
}

/** Checked in order, once every separator but the hyphen and the comma has become a space. */
const FAULTS: [Cause, RegExp, (found: string) => string][] = [
  [
    'word',
    /\p{L}+/u,
    (found) => `${found} is not a number. Use digits, with spaces between numbers.`,
  ],
  ['decimal', /\d*\.\d+/, (found) => `${found} is not a whole number. Put spaces between numbers.`],
  ['symbol', /[^\d ,.-]/u, (found) => `${found} is neither a digit nor a separator.`],
  // A hyphen between digits separates them; one that only leads a number is a minus sign.
  [
    'negative',
    /(?<!\d)-\d+|(?<![\d-] *)- +\d+/,
    (found) => `${found} is negative. Use whole numbers without a sign.`,
  ],
  [
    'leading-zero',
    /(?<!\d)(\d+,)?0\d\d+/,
    (found) => `${found} is ambiguous. Leave out leading zeros and thousands separators.`,
  ],
];

/** Reads whole numbers as people type or paste them, and refuses to guess. */
export function readNumberList(
  typed: string,
  { noun, most, smallest, largest }: Limits,
): Reading<number[]> {
  const tidied = tidy(typed);
  if (tidied.error !== undefined) return tidied;
  const text = tidied.value.replace(
    /(?<!\p{L})xor(?!\p{L})|[\s;/\\|⊕^、•"'`\p{Ps}\p{Pe}\p{Pi}\p{Pf}]/giu,
    ' ',
  );

  for (const [cause, pattern, explain] of FAULTS) {
    const found = pattern.exec(text)?.[0];
    if (found) return refuse(cause, explain(quote(found)));
  }

  const numerals = text.match(/\d+/g) ?? [];
  if (numerals.length === 0) return refuse('empty', `Type at least one ${noun}, as a number.`);
  if (numerals.length > most)
    return refuse('too-many', `That is ${numerals.length} ${noun}s, and the limit is ${most}.`);
  for (const numeral of numerals) {
    if (Number(numeral) > largest) {
      return refuse(
        'too-large',
        `${quote(numeral)} is too large: the limit for a ${noun} is ${largest}. If you meant several, separate them.`,
      );
    }
    if (Number(numeral) < smallest)
      return refuse(
        'too-small',
        `${quote(numeral)} is too small: a ${noun} is at least ${smallest}.`,
      );
  }
  return { value: numerals.map(Number) };
}
