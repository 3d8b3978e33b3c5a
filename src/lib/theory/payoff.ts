import { quote, refuse, tidy, type Reading } from '$lib/input/reading';
import { readWholeNumber } from '$lib/input/whole-number';
import { fraction, type Fraction } from './fraction';

const LIMIT = 1_000_000_000n;

/** A whole number and a fraction, as in 1 1/2. The sign belongs to both. */
function readMixed(units: string, part: string): Reading<Fraction> {
  const [whole, rest] = [readPayoff(units), readPayoff(part)];
  if (!whole.value || !rest.value) return whole.value ? rest : whole;
  const { top, bottom } = rest.value;
  if (top >= bottom)
    return refuse(`${quote(`${units} ${part}`)} is not one number. Write it like 1 1/2 or 3/2.`);
  return {
    value: fraction(whole.value.top * bottom + (units.startsWith('-') ? -top : top), bottom),
  };
}

/** Reads 2, -0.5, 1/2 or 1 1/2, exactly. */
export function readPayoff(typed: string): Reading<Fraction> {
  const text = (tidy(typed).value ?? typed).replace(
    /(\d?)([¼-¾⅐-⅞])$/,
    (_, digit, glyph: string) => `${digit && `${digit} `}${glyph.normalize('NFKC')}`,
  );
  const [, units, part] = /^([+-]?\d+)\s+(\d+ *[/⁄] *\d+)$/.exec(text) ?? [];
  if (units && part) return readMixed(units, part);
  if (/^[+-]?(\d+,(\d\d?|\d{4,})|0,\d+|[1-9]\d{0,2}\.000)$/.test(text)) {
    return refuse(`${quote(text)} is ambiguous. Write a decimal like 0.5, and a thousand as 1000.`);
  }
  const [, sign, whole, places] = /^([+-]?)(\d*)\.(\d{1,9})$/.exec(text) ?? [];
  const [, over, under] = /^([+-]?\d+) *[/⁄] *(\d{1,9})$/.exec(text) ?? [];
  if (!places && /^[+-]?\d*\.\d{10,}$/.test(text))
    return refuse(`${quote(text)} has more than 9 decimal places.`);

  const top = readWholeNumber(places ? `${sign}${whole || 0}` : (over ?? text), -LIMIT, LIMIT);
  if (top.error !== undefined) return top;
  if (places)
    return { value: fraction(BigInt(`${sign}${whole}${places}`), 10n ** BigInt(places.length)) };
  if (Number(under) === 0) return refuse(`${quote(text)} divides by zero.`);
  return { value: fraction(top.value, BigInt(under ?? 1)) };
}
