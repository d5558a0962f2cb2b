import fc from 'fast-check';
import assert from 'node:assert/strict';
import { differingSpan } from '../../../src/core/common/textSpan';

describe('differingSpan', () => {
  it('is one character for one click', () => {
    assert.deepEqual(differingSpan('....', '..O.'), { start: 2, end: 3, replacement: 'O' });
  });

  it('gives the new text, and never splits a line end or a character', () => {
    const text = fc
      .array(fc.constantFrom('a', 'b', '\r\n', '😀', '😁'), { maxLength: 6 })
      .map((parts) => parts.join(''));
    const property = fc.property(text, text, (before, after) => {
      const { start, end, replacement } = differingSpan(before, after);
      const parts = [before.slice(0, start), replacement, before.slice(end)];
      assert.equal(parts.join(''), after);
      for (const part of parts) assert.match(part, /^(a|b|\r\n|😀|😁)*$/u);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
