import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { encodeText } from '../../../../src/core/life/formats/bytes/encoding';
import { readPattern, takePattern } from '../../../../src/core/life/formats/read';
import { cellsOf, GLIDER } from './support';

const NOTES = '#N Café – 1\n#O O’Neil\n#C “€5”\n';
const LARGE = `${NOTES}x = 3, y = 3\nbo$2bo$${' '.repeat(2 ** 24)}3o!`;

describe('takePattern', () => {
  for (const encoding of ['utf-8', 'utf-16le', 'windows-1252'] as const) {
    it(`reads a large file in ${encoding} as readPattern does, and frees its bytes`, () => {
      const bytes = encodeText(LARGE, encoding);
      const expected = readPattern(bytes);
      const { pattern } = expected;
      assert.deepEqual([pattern.name, pattern.author, pattern.comments], ['Café – 1', 'O’Neil', ['“€5”']]);
      assert.equal(cellsOf(pattern), GLIDER);
      assert.deepEqual(takePattern(gzipSync(bytes, { level: 1 })), { ...expected, gzip: true });
      assert.deepEqual(takePattern(bytes), expected);
      assert.equal(bytes.length, 0);
    });
  }

  it('leaves a small array, whose buffer may be shared', () => {
    const bytes = Buffer.from('3o!');
    takePattern(bytes);
    assert.equal(bytes.toString(), '3o!');
  });
});
