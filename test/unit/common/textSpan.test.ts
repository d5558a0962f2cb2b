import fc from 'fast-check';
import assert from 'node:assert/strict';
import { differingSpan } from '../../../src/core/common/textSpan';

describe('differingSpan', () => {
  it('is one character for one click', () => {
    assert.deepEqual(differingSpan('....', '..O.'), { start: 2, end: 3, replacement: 'O' });
  });

  it('is as small in a long text', () => {
    for (const start of [0, 4095, 4096, 4097, 11_904, 19_999]) {
      const after = `${'.'.repeat(start)}O${'.'.repeat(19_999 - start)}`;
      assert.deepEqual(differingSpan('.'.repeat(20_000), after), { start, end: start + 1, replacement: 'O' });
    }
    assert.deepEqual(differingSpan('.'.repeat(9000), '.'.repeat(9001)), { start: 9000, end: 9000, replacement: '.' });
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
