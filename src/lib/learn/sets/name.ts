export const LONGEST_NAME = 60;

/** Breaks, tabs and control characters would split a pasted copy, and direction marks would reorder it. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/\p{Bidi_Control}/gu, '');
}

/** A name as it was typed or pasted, and whether its end was cut off. */
export function readName(typed: string): { name: string; cut: boolean } {
  const letters = [...oneLine(typed)];
  return { name: letters.slice(0, LONGEST_NAME).join(''), cut: letters.length > LONGEST_NAME };
}
