import { listOf } from '$lib/explain/words';

/** A warning for numbers that are written with only 0s and 1s, such as 1101. */
export function binaryNote(numbers: readonly (number | bigint)[]): string | undefined {
  const written = numbers.map(String);
  if (written.some((text) => /[2-9]/.test(text)) || written.every((text) => text.length < 3))
    return;
  const values = listOf(written.map((text) => `${BigInt(`0b${text}`)}`));
  return `Read as decimal. If you meant binary, type ${values}.`;
}
