import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { kindForSave } from '../../../../src/core/life/formats/format';
import { MAX_FILE_BYTES } from '../../../../src/core/life/formats/limits';
import { readPattern } from '../../../../src/core/life/formats/read';
import { rewriteBytes } from '../../../../src/core/life/formats/rewrite';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { FALL, FALLING, read, refusal } from './support';

const RLE = 'x = 2, y = 1, rule = Fall\nAB!\n';
const zip = (files: Record<string, string | Buffer>, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])), { level }),
  );
const DIRECTORY_ENTRY = Buffer.from('PK\x01\x02', 'latin1');

/** Changes a number in the directory's first entry. */
function withField(bytes: Buffer, offset: number, value: number, length = 4): Buffer {
  bytes.writeUIntLE(value, bytes.indexOf(DIRECTORY_ENTRY) + offset, length);
  return bytes;
}

describe('A zip archive', () => {
  it('gives its one pattern, whatever lies around it', () => {
    const others = {
      '__MACOSX/._a.rle': 'x',
      'a/.DS_Store': 'x',
      ReadMe: 'o!',
      'notes.txt': 'o!',
      'Other.rule': '?',
      'b.bak': 'Hello',
    };
    for (const pattern of [{ 'a/b.rle': RLE }, { b: RLE }, { 'b.rle.gz': gzipSync(RLE) }] as Record<
      string,
      string | Buffer
    >[]) {
      for (const level of [0, 6] as const) {
        assert.deepEqual(readPattern(zip({ ...others, ...pattern }, level)), {
          pattern: read(RLE),
          extent: { left: 0n, top: 0n, width: 2n, height: 1n },
          format: 'zip',
          gzip: false,
          notices: [],
        });
      }
    }
  });

  it("embeds the pattern's rule, from a new or an old kind of file", () => {
    assert.deepEqual(readPattern(zip({ 'a.rle': RLE, 'Rules/Fall.rule': FALL })).pattern, read(FALLING));
    const { pattern } = readPattern(zip({ 'a.rle': RLE, 'Fall.table': FALL.slice(FALL.indexOf('n_states')) }));
    assert.equal(pattern.rule.states, 3);
    assert.deepEqual(read(writePatternText(pattern, 'rle').text), pattern);
  });

  it('says that its scripts are not run', () => {
    assert.deepEqual(readPattern(zip({ 'a.rle': RLE, 'init.lua': 'o!' })).notices, [
      'Scripts are never run, so "init.lua" had no effect.',
    ]);
    assert.match(
      refusal(zip({ 'make.py': '' })).message,
      /holds no pattern, and its scripts are never run: "make.py"$/,
    );
  });

  it('lists several patterns', () => {
    assert.match(
      refusal(zip({ 'a.rle': RLE, 'b/c': RLE })).message,
      /holds 2 patterns; unpack it and open one of "a.rle" or "b\/c"$/,
    );
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`${i}.mc`, '']));
    assert.match(refusal(zip(many)).message, /"7.mc" or 22 more$/);
  });

  it('names the member and the line of a fault', () => {
    assert.match(
      refusal(zip({ 'a.rle': 'x = 1, y = 1\n?' })).message,
      /^"a.rle" in the zip archive: line 2: unexpected/,
    );
    assert.match(
      refusal(zip({ 'a.rle': RLE, 'Fall.table': 'n_states:1' })).message,
      /^"Fall.table" in the zip archive: line 1: /,
    );
    assert.match(refusal(zip({ 'a.rle': RLE.replace('B', 'C'), 'Fall.rule': FALL })).message, /^"a.rle" .*state 3/);
    assert.match(refusal(zip({ 'a.zip': zip({ 'a.rle': RLE }) })).message, /"a.zip" .*read only as a file of its own/);
  });

  it('is refused if it is cut short or changed', () => {
    const whole = zip({ 'a.rle': RLE });
    for (let end = 4; end < whole.length - 2; end++)
      assert.match(refusal(whole.subarray(0, end)).message, /damaged or cut short/);
    assert.match(refusal(withField(zip({ 'a.rle': RLE }), 16, 0)).message, /damaged/);
    assert.match(refusal(withField(zip({ 'a.rle': RLE }), 8, 1, 2)).message, /needs a password/);
    assert.match(refusal(withField(zip({ 'a.rle': RLE }), 10, 12, 2)).message, /other than deflate/);
  });

  it('keeps to the limits of gzip, whatever size it states', () => {
    const bomb = () => zip({ 'a.rle': RLE + ' '.repeat(2 ** 20) });
    assert.equal(refusal(withField(bomb(), 24, MAX_FILE_BYTES + 1)).code, 'tooLarge');
    assert.match(refusal(withField(bomb(), 24, 100)).message, /damaged/);
    const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [`${i}.txt`, '']));
    assert.match(refusal(zip(many, 0)).message, /more than 10,000 zip members/);
  });

  it('is copied or converted by a save, and never rewritten', () => {
    const kinds = ['a.zip', 'b.ZIP', 'b', 'b.mc', 'b.txt'].map((name) => kindForSave('a.zip', name, 'zip')?.format);
    assert.deepEqual(kinds, [undefined, undefined, undefined, 'macrocell', 'rle']);
    assert.throws(() => rewriteBytes(zip({ 'a.rle': RLE }), read(RLE)), /a zip archive cannot be written/);
  });
});
