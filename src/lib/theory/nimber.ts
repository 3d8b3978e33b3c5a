export const LARGEST_NIMBER = 2n ** 64n - 1n;

/**
 * Conway's product of two numbers below 2^bits, where `bits` is a power of two.
 * With F = 2^(bits/2), each is high·F + low; F times anything smaller is the ordinary product,
 * and F ⊗ F = F ⊕ F/2.
 */
export function nimProduct(a: bigint, b: bigint, bits = 64n): bigint {
  if (a < 2n || b < 2n) return a * b;
  const half = bits / 2n;
  const mask = (1n << half) - 1n;
  const [aHigh, aLow, bHigh, bLow] = [a >> half, a & mask, b >> half, b & mask];
  const lows = nimProduct(aLow, bLow, half);
  const highs = nimProduct(aHigh, bHigh, half);
  const mixed = nimProduct(aHigh ^ aLow, bHigh ^ bLow, half);
  return ((mixed ^ lows) << half) ^ lows ^ nimProduct(highs, 1n << (half - 1n), half);
}

/** More pairs than this would be too many to follow. Any two numbers below 256 fit. */
const MOST_PAIRS = 64;

/** The powers of two that add up to a number, largest first. */
function powersIn(number: bigint): bigint[] {
  return [...number.toString(2)].flatMap((digit, at, all) =>
    digit === '1' ? [1n << BigInt(all.length - 1 - at)] : [],
  );
}

/** One product of two powers of two, through the Fermat powers that they are made of. */
function powerWorking(a: bigint, b: bigint): string {
  const fermatsIn = (power: bigint): bigint[] =>
    powersIn(BigInt(power.toString(2).length - 1)).map((bits) => 1n << bits);
  const [first, second] = [fermatsIn(a), fermatsIn(b)];
  const shared = first.filter((fermat) => second.includes(fermat));
  if (shared.length === 0) return `${a}⊗${b} = ${a * b}`;
  const rest = shared.reduce((product, fermat) => product / fermat ** 2n, a * b);
  const others = rest > 1n ? [rest] : [];
  const squares = [...shared.map((fermat) => (3n * fermat) / 2n), ...others];
  const steps = [[a, b], [...shared.flatMap((fermat) => [fermat, fermat]), ...others], squares];
  const written = steps.map((factors) => factors.join('⊗'));
  // The first square is a sum of two powers, and the rest multiplies each of them.
  const [square = 0n, ...factors] = squares;
  if (factors.length > 0) {
    const by = factors.reduce((product, factor) => nimProduct(product, factor));
    const powers = powersIn(square);
    written.push(
      `${square}⊗${by}`,
      powers.map((power) => `(${power}⊗${by})`).join('⊕'),
      powers.map((power) => nimProduct(power, by)).join('⊕'),
    );
  }
  return [...new Set([...written, `${nimProduct(a, b)}`])].join(' = ');
}

/** The product multiplied out over powers of two, then each of those products. */
export function productWorking(a: bigint, b: bigint): string[] {
  const [first, second] = [powersIn(a), powersIn(b)];
  const pairs = first.flatMap((x) => second.map((y) => [x, y] as const));
  if (pairs.length === 0) return [`${a}⊗${b} = 0`];
  if (pairs.length > MOST_PAIRS)
    return [
      `This takes ${pairs.length} products of powers of two. Working is shown for up to ${MOST_PAIRS}.`,
    ];
  const lines = pairs.map(([x, y]) => powerWorking(x, y));
  if (pairs.length === 1) return lines;
  const terms = pairs.map(([x, y]) => nimProduct(x, y)).join('⊕');
  return [
    `${a}⊗${b} = (${first.join('⊕')})⊗(${second.join('⊕')}) = ${terms} = ${nimProduct(a, b)}`,
    ...lines,
  ];
}
