import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { TooLargeError } from '../../../../src/core/common/errors';
import { bounds, population } from '../../../../src/core/life/cells/measure';
import { byteSize } from '../../../../src/core/life/cells/tree';
import { MAX_FILE_BYTES } from '../../../../src/core/life/formats/limits';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { cellsOf, GLIDER, itRefuses, read, refusal } from './support';

const TWO_GLIDERS = 'bo$2bo$3o2000000000$2000000001bo$2000000002bo$2000000000b3o!';

/** A block in every 8 x 8 squares. */
function macrocell(levels: number): string {
  const nodes = Array.from({ length: levels - 3 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
  return ['[M2]', '**$**$', ...nodes].join('\n');
}

describe('past a limit', () => {
  itRefuses([
    ['x = 1, y = 1\n1000000000000o!', /^line 2: .*500,000,000 live cells/],
    [`x = 1, y = 1\n${'9'.repeat(400)}$o!`, /^line 2: .*10\^15/],
    ['#Life 1.06\n9007199254740993 0', /^line 2: .*10\^15/],
    [`#CXRLE Gen=${'9'.repeat(401)}\no!`, /400 digits/],
    ['['.repeat(100_000), /not a pattern file/],
    [`{ "cells": ${'['.repeat(100_000)}`, /100 levels of nested brackets/],
    ['{ "width": 1e9, "height": 1000000000 }', /1,000,000 squares a side/],
    ['{ "cells": [[1000000000, 0]] }', /columns are 0 to 999999/],
    ['x = 1, y = 1, rule = B3/S23:T1000000000,1000000000\no!', /1,000,000 squares a side/],
    [macrocell(1025), /1,024 levels/],
    [`#Life 1.05\n${'#R 23/3\n'.repeat(1001)}`, /1,000 settings/],
    [`!\n${'!\n'.repeat(1_000_000)}`, /1,000,000 lines of comments/],
  ]);

  it('refuses too many lines', () => {
    assert.match(refusal('.\n'.repeat(40_000_001)).message, /^line 40000001: .*more than 40,000,000 lines/);
    assert.match(refusal(`{${'\n'.repeat(25_000_001)}}`).message, /more than 25,000,000 lines of JSON/);
  });

  it('refuses too many macrocell nodes before it builds any', () => {
    // Building the first node would fail.
    const withNodes = (count: number) => `[M2]\n#C a\n4 9 0 0 0\n${'$\n'.repeat(count - 1)}`;
    assert.match(refusal(withNodes(8_000_001)).message, /^line 8000003: .*more than 8,000,000 macrocell nodes/);
    assert.match(refusal(withNodes(8_000_000)).message, /^line 3: node 9 is used before/);
  });

  it('refuses a file of more than 256 MB', () => {
    assert.match(refusal(new Uint8Array(MAX_FILE_BYTES + 1)).message, /larger than the limit of 256 MB/);
  });

  it('refuses gzip data that expands to gigabytes', () => {
    const bomb = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(4 << 20, 'b'))));
    assert.match(refusal(bomb).message, /unpacked file is larger than the limit of 256 MB/);
  });

  it('writes no file that could not be read back', () => {
    const huge = read(macrocell(100));
    for (const format of ['life', 'rle', 'plaintext', 'life105', 'life106'] as const) {
      assert.throws(() => writePatternText(huge, format), TooLargeError);
    }
    assert.throws(() => writePatternText(read(TWO_GLIDERS), 'plaintext'), TooLargeError);
  });
});

describe('below the limits, cost follows the data', () => {
  it('for a header that claims 2 x 10^9 a side', () => {
    assert.equal(cellsOf(read('x = 2000000000, y = 2000000000\nbo$2bo$3o!')), GLIDER);
  });

  it('for two gliders 2 x 10^9 apart', () => {
    const pattern = read(TWO_GLIDERS);
    assert.deepEqual(bounds(pattern.cells), { left: 0n, top: 0n, width: 2000000003n, height: 2000000005n });
    assert.ok(byteSize(pattern.cells) < 10_000);
    for (const format of ['life', 'rle', 'life105', 'life106', 'macrocell'] as const) {
      const { text } = writePatternText(pattern, format);
      assert.ok(text.length < 2000);
      assert.deepEqual(read(text), pattern);
    }
  });

  for (const levels of [100, 1024]) {
    it(`for a macrocell of ${levels} levels`, () => {
      const pattern = read(macrocell(levels));
      assert.equal(population(pattern.cells), 4n ** BigInt(levels - 2));
      assert.deepEqual(read(writePatternText(pattern, 'macrocell').text), pattern);
    });
  }
});
