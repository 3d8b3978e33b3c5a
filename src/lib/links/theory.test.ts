import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, UNTYPED, writeLink } from './theory';

test('whatever is typed comes back from its link unchanged', () => {
  const property = fc.property(
    fc.constantFrom(...Object.keys(UNTYPED)),
    fc.string(),
    (name, text) => {
      const typed = { ...UNTYPED, [name]: text };
      fc.pre(text !== UNTYPED[name]);
      expect(readLink(writeLink('luck', typed))).toMatchObject({ card: 'luck', typed });
    },
  );
  fc.assert(property, { seed: 19, numRuns: 500 });
});
