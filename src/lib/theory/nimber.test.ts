import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LARGEST_NIMBER, nimProduct as times, productWorking } from './nimber';

test('below 16 the product is its mex definition', () => {
  const table = [];
  for (let a = 0; a < 16; a++) {
    table.push([]);
    for (let b = 0; b < 16; b++) {
      const excluded = new Set();
      for (let x = 0; x < a; x++)
        for (let y = 0; y < b; y++) excluded.add(table[x][b] ^ table[a][y] ^ table[x][y]);
      table[a][b] = [...Array(257).keys()].find((value) => !excluded.has(value));
      expect(times(BigInt(a), BigInt(b))).toBe(BigInt(table[a][b]));
    }
  }
});

test('a Fermat power of two, squared, is one and a half times itself', () => {
  for (const bits of [1n, 2n, 4n, 8n, 16n, 32n])
    expect(times(1n << bits, 1n << bits)).toBe(3n << (bits - 1n));
});

const nimber = fc.bigInt({ min: 1n, max: LARGEST_NIMBER });

test('64-bit values obey the ring laws', () => {
  const property = fc.property(nimber, nimber, nimber, (a, b, c) => {
    expect(times(a, b)).toBe(times(b, a));
    expect(times(times(a, b), c)).toBe(times(a, times(b, c)));
    expect(times(a, b ^ c)).toBe(times(a, b) ^ times(a, c));
    expect(times(a, b)).toBeLessThanOrEqual(LARGEST_NIMBER);
  });
  fc.assert(property, { seed: 14 });
});

test('every 64-bit value has an inverse: its power 2^64 - 2', () => {
  const property = fc.property(nimber, (a) => {
    let [inverse, square] = [1n, a];
    for (let bit = 1; bit < 64; bit++) inverse = times(inverse, (square = times(square, square)));
    expect(times(a, inverse)).toBe(1n);
  });
  fc.assert(property, { seed: 15, numRuns: 10 });
});

test('the working multiplies out, and every step of it is true', () => {
  expect(productWorking(6n, 9n).slice(0, 2)).toEqual([
    '6⊗9 = (4⊕2)⊗(8⊕1) = 11⊕4⊕12⊕2 = 1',
    '4⊗8 = 4⊗4⊗2 = 6⊗2 = (4⊗2)⊕(2⊗2) = 8⊕3 = 11',
  ]);
  const sum = (text) =>
    text
      .match(/\d+/g)
      .map(BigInt)
      .reduce((a, b) => a ^ b);
  const valueOf = (side) =>
    side
      .replace(/\((\d+)⊗(\d+)\)/g, (_, a, b) => `${times(BigInt(a), BigInt(b))}`)
      .split('⊗')
      .map(sum)
      .reduce((a, b) => times(a, b));
  const byte = fc.bigInt({ min: 0n, max: 255n });
  const property = fc.property(byte, byte, (a, b) => {
    for (const line of productWorking(a, b))
      expect(new Set(line.split(' = ').map(valueOf)).size).toBe(1);
  });
  fc.assert(property, { seed: 18 });
});
