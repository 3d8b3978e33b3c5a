export type Cause =
  | 'too-long'
  | 'empty'
  | 'word'
  | 'symbol'
  | 'decimal'
  | 'negative'
  | 'leading-zero'
  | 'too-large'
  | 'too-small'
  | 'too-many';

export interface Refusal {
  readonly cause: Cause;
  /** For the person who typed it. */
  readonly error: string;
}

/** What was typed, understood or refused. */
export type Reading<T> =
  { readonly value: T; readonly error?: undefined } | (Refusal & { value?: undefined });

export function refuse(cause: Cause, error: string): Refusal {
  return { cause, error };
}

/** Someone's own text, short enough for a message. */
export function quote(text: string): string {
  const letters = [...text.slice(0, 50)];
  return `“${letters.slice(0, 24).join('')}${letters.length > 24 ? '…' : ''}”`;
}

const LONGEST = 1000;

/** Plain ASCII for what other keyboards and word processors produce. */
export function tidy(text: string): Reading<string> {
  if (text.length > LONGEST) {
    return refuse(
      'too-long',
      `That is too long: ${text.length} characters, where the limit is ${LONGEST}.`,
    );
  }
  const value = text
    // Only the full-width block: normalising everything would turn ² and ½ into other numbers.
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll('。', '.')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\p{Cf}/gu, '')
    .trim();
  return { value };
}
