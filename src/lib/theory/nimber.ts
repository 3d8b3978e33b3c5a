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
