import { satisfies } from 'semver';
import { expect, test } from 'vitest';
import lock from '../package-lock.json';
import { engines } from '../package.json';

test('`engines` allows just the Node versions that every locked package allows', () => {
  const ranges = Object.entries(lock.packages).flatMap(
    ([name, { engines }]) => (name && engines?.node) || [],
  );
  for (let major = 18; major <= 27; major++) {
    for (let minor = 0; minor < 25; minor++) {
      const version = `${major}.${minor}.0`;
      expect(satisfies(version, engines.node), version).toBe(
        ranges.every((range) => satisfies(version, range)),
      );
    }
  }
});
