import assert from 'node:assert/strict';
import { isUtf8 } from 'node:buffer';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { UserError } from '../../../../src/core/common/errors';
import { seededRandom } from '../../../../src/core/common/random';
import { bounds } from '../../../../src/core/life/cells/measure';
import { statesIn } from '../../../../src/core/life/cells/states';
import { NO_CELLS } from '../../../../src/core/life/cells/tree';
import { type Loaded, readPattern, readSource, unpack } from '../../../../src/core/life/formats/read';
import { rewriteBytes } from '../../../../src/core/life/formats/rewrite';
import { type FileRule, parseFileRule, spellFileRule } from '../../../../src/core/life/formats/syntax/fileRule';
import { PatternError } from '../../../../src/core/life/formats/syntax/PatternError';
import { Source } from '../../../../src/core/life/formats/syntax/Source';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { writeAnyText } from '../../../../src/core/life/formats/writeAnyText';
import { isOnBoard } from '../../../../src/core/life/geometry/board';
import { samePosition } from '../../../../src/core/life/pattern/pattern';
import { mutate, RUNS } from '../../../support/mutate';
import { FALL, FALLING, read, sampleBytes, SAMPLES } from './support';
import { GRIDS, LISTS, POSTS } from './typedSamples';

const PIECES = [
  ...'\n\r\t\0 $!#*.,:;-+/\\"[]{}=0129boOAFxyz\xff',
  ...['99999999999999999999', '1e400', 'null', '//', '/*', '\\u', '#P ', '#R ', '#G ', 'History', ':T9,9', '[code]'],
  ...['pA', '@RULE ', '@TREE', '#L ', '#BOARD ', ':K8*+1,0', 'MAP', 'Super', ',N@', '..', 'endless'],
].map((piece) => Buffer.from(piece, 'latin1'));

/** Those of the comments, and of the text around a typed pattern. */
function wordsOf(bytes: Uint8Array): string[] {
  const reading = readSource(new Source(unpack(bytes).text));
  const around = reading.format === 'typed' ? reading.remarks.map(({ text }) => text) : [];
  return [...reading.pattern.comments, ...around].flatMap((line) => line.match(/[a-z\d]+/gi) ?? []).sort();
}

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
  const box = bounds(pattern.cells);
  if (box) assert.ok(isOnBoard(pattern.board, box));
  assert.ok(statesIn(pattern.cells).every((state) => state < pattern.rule.states));
  assert.ok(samePosition(read(writeAnyText(pattern, 'life').text), pattern));
  if (loaded.format === 'mcell' || loaded.format === 'zip') return true;
  const saved = rewriteBytes(bytes, { ...pattern, cells: NO_CELLS }).bytes;
  const { pattern: cleared, format } = readPattern(saved);
  if (loaded.format === 'typed') assert.deepEqual(wordsOf(saved), wordsOf(bytes));
  // Where a typed text has become RLE, the words around it are now among its comments.
  const comments = loaded.format === 'typed' && format === 'rle' ? cleared.comments : pattern.comments;
  assert.deepEqual([cleared.cells, cleared.comments.length], [NO_CELLS, comments.length]);
  // Other bytes are read as Windows-1252, but may be valid UTF-8 once the saved file lacks the odd one.
  if (isUtf8(bytes)) assert.deepEqual([cleared.name, cleared.comments], [pattern.name, comments]);
  return true;
}

describe('a damaged file', () => {
  const seeds = {
    ...Object.fromEntries(SAMPLES.map((name) => [name, sampleBytes(name)])),
    'a bounded History RLE': Buffer.from('x = 4, y = 2, rule = LifeHistory:T8,8\n2AB$.C2E!\nThe end'),
    'a multi-state macrocell': Buffer.from('[M2]\n#R LifeHistory\n1 0 1 2 3\n2 1 0 0 1\n3 2 2 0 2\n4 3 0 0 3\n'),
    zip: Buffer.from(
      zipSync(
        { 'a.rle': Buffer.from('x = 2, y = 1, rule = Fall\nAB!'), 'Fall.rule': Buffer.from(FALL) },
        { mtime: '2020-01-01' },
      ),
    ),
    'a backup with a rule': Buffer.from(writePatternText(read(FALLING), 'macrocell', { isBackup: true }).text),
    'a titled grid': Buffer.from(GRIDS['CSV under a title row']),
    'an array': Buffer.from(GRIDS.Java),
    'a Lexicon entry': Buffer.from(GRIDS.Lexicon),
    'a list': Buffer.from(LISTS['y first']),
    dblife: Buffer.from(LISTS.dblife),
    'a post': Buffer.from(`Look:\n${POSTS['quoted, with its comments']}\nBye`),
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

describe('a damaged rule string', () => {
  const seeds = [
    'B2-a3/S12ce:T30+5,20',
    'B017/S1H:K8*+1,6',
    '345/2/4V:C9,9',
    'g3b2s:S8',
    'B36/S23History:P0,7',
    'LifeInvestigator:T5,0',
    'W110',
    'MAPAAD//w/4',
    `MAP${'Ab+/'.repeat(5)}AASuper`,
    'R5,C0,M1,S34..58,B34..45,NM:T30,30',
    '5,34,45,34,58:P9',
    'R2,C3,S6-8,11,B7-8,N@9b0f35H',
    'R1,C2,S1,B2,NW123456789,01',
    'JvN29',
    'Some-Rule.v2:T4,4',
  ];
  for (const seed of seeds) {
    it(`gives a rule and a board that a header can hold, or a proper refusal: ${seed}`, () => {
      const random = seededRandom(1);
      const below = (limit: number) => Math.floor(random() * limit);
      const outcomes = new Set<boolean>();
      for (let run = 0; run < RUNS / 2; run++) {
        let bytes: Buffer = Buffer.from(seed);
        for (let edits = 1 + below(2); edits > 0; edits--) bytes = mutate(bytes, PIECES, below);
        const text = bytes.toString('latin1');
        let fileRule: FileRule | undefined;
        try {
          fileRule = parseFileRule(text);
        } catch (error) {
          assert.ok(error instanceof UserError, `${JSON.stringify(text)}: ${String(error)}`);
          assert.doesNotMatch(error.message, /undefined|NaN|\[object/, text);
        }
        outcomes.add(fileRule !== undefined);
        if (!fileRule) continue;
        const { rule, board } = read(`x = 0, y = 0, rule = ${spellFileRule(fileRule)}\n!`);
        assert.deepEqual({ rule, board }, fileRule, text);
      }
      assert.equal(outcomes.size, 2);
    });
  }
});
