import assert from 'node:assert/strict';
import { isUtf8 } from 'node:buffer';
import { gzipSync } from 'node:zlib';
import { seededRandom } from '../../../../src/core/common/random';
import { bounds } from '../../../../src/core/life/cells/measure';
import { NO_CELLS } from '../../../../src/core/life/cells/tree';
import { type Loaded, readPattern } from '../../../../src/core/life/formats/read';
import { rewriteBytes } from '../../../../src/core/life/formats/rewrite';
import { PatternError } from '../../../../src/core/life/formats/syntax/PatternError';
import { boardRect } from '../../../../src/core/life/geometry/board';
import { containsRect } from '../../../../src/core/life/geometry/rect';
import { mutate, RUNS } from '../../../support/mutate';
import { sampleBytes, SAMPLES } from './support';

const PIECES = [
  ...'\n\r\t\0 $!#*.,:;-+/\\"[]{}=0129boOAFxyz\xff',
  ...['99999999999999999999', '1e400', 'null', '//', '/*', '\\u', '#P ', '#R ', '#G ', 'History', ':T9,9', '[code]'],
].map((piece) => Buffer.from(piece, 'latin1'));

/** Returns whether the bytes were a pattern. */
function check(bytes: Buffer): boolean {
  let loaded: Loaded;
  try {
    loaded = readPattern(bytes);
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    assert.match(error.message, /^.{10,300}$/);
    assert.doesNotMatch(error.message, /undefined|NaN|\[object/);
    return false;
  }
  const { pattern } = loaded;
  const [board, box] = [boardRect(pattern.board), bounds(pattern.cells)];
  if (board && box) assert.ok(containsRect(board, box));
  const cleared = readPattern(rewriteBytes(bytes, { ...pattern, cells: NO_CELLS }).bytes).pattern;
  assert.deepEqual([cleared.cells, cleared.comments.length], [NO_CELLS, pattern.comments.length]);
  // Other bytes are read as Windows-1252, but may be valid UTF-8 once the saved file lacks the odd one.
  if (isUtf8(bytes)) assert.deepEqual([cleared.name, cleared.comments], [pattern.name, pattern.comments]);
  return true;
}

describe('a damaged file', () => {
  const seeds = {
    ...Object.fromEntries(SAMPLES.map((name) => [name, sampleBytes(name)])),
    'a bounded History RLE': Buffer.from('x = 4, y = 2, rule = LifeHistory:T8,8\n2AB$.C2E!\nThe end'),
    'a multi-state macrocell': Buffer.from('[M2]\n#R LifeHistory\n1 0 1 2 3\n2 1 0 0 1\n3 2 2 0 2\n4 3 0 0 3\n'),
    gzip: gzipSync(sampleBytes('sample.rle')),
    'UTF-16': Buffer.from('\ufeff!Name: A\r\n.O\r\nO.\r\n', 'utf16le'),
  };
  for (const [name, seed] of Object.entries(seeds)) {
    it(`gives a pattern that can be saved, or a proper refusal: ${name}`, () => {
      const random = seededRandom(1);
      const below = (limit: number) => Math.floor(random() * limit);
      const outcomes = new Set<boolean>();
      for (let run = 0; run < RUNS; run++) {
        let bytes: Buffer = seed;
        for (let edits = 1 + below(4); edits > 0; edits--) bytes = mutate(bytes, PIECES, below);
        try {
          outcomes.add(check(bytes));
        } catch (error) {
          assert.fail(`${JSON.stringify(bytes.toString('latin1'))}: ${String(error)}`);
        }
      }
      assert.equal(outcomes.size, 2);
    });
  }
});
