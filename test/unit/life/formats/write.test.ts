import assert from 'node:assert/strict';
import { gunzipSync } from 'node:zlib';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { union } from '../../../../src/core/life/cells/combine';
import { bounds } from '../../../../src/core/life/cells/measure';
import { atOrigin, translate } from '../../../../src/core/life/cells/transform';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { formatForName, FORMATS, type WritableFormat } from '../../../../src/core/life/formats/format';
import { readPattern, readPatternText } from '../../../../src/core/life/formats/read';
import { writePattern, writePatternText } from '../../../../src/core/life/formats/write';
import { writeAnyText } from '../../../../src/core/life/formats/writeAnyText';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { hasWalls, withoutMarks } from '../../../../src/core/life/pattern/marks';
import type { Pattern } from '../../../../src/core/life/pattern/pattern';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRuleOrName } from '../../../../src/core/life/rules/parseRule';
import { hasMarks } from '../../../../src/core/life/rules/rule';
import { anyPattern, anyStatePattern, clicked, FALLING, patternOf, read, sampleText, summary } from './support';

const ALL = Object.keys(FORMATS) as WritableFormat[];

/** A file that we write has no margins, so any extent that it states is the box of its cells. */
function readBack(bytes: Uint8Array) {
  const { extent, ...loaded } = readPattern(bytes);
  const box = bounds(loaded.pattern.cells);
  if (extent && box) assert.deepEqual(extent, box);
  return loaded;
}

describe('a round trip', () => {
  const plain = { board: ENDLESS, generation: 0n };
  const kept: Record<WritableFormat, (pattern: Pattern) => Pattern> = {
    life: (pattern) => pattern,
    rle: (pattern) => pattern,
    macrocell: (pattern) => pattern,
    plaintext: (pattern) => ({ ...pattern, ...plain, rule: LIFE, cells: atOrigin(pattern.cells) }),
    life105: (pattern) => ({ ...pattern, ...plain }),
    life106: ({ cells }) => ({ cells, ...plain, rule: LIFE, comments: [] }),
  };
  for (const format of ALL) {
    it(`through ${format} keeps all that it does not name as lost`, () => {
      const reach = format === 'life105' || format === 'life106' ? 10n ** 14n : 1n << 90n;
      fc.assert(
        fc.property(anyPattern(reach), fc.boolean(), (pattern, gzip) => {
          const { bytes, losses } = writePattern(pattern, format, gzip);
          const loaded = readBack(bytes);
          assert.deepEqual(loaded, { pattern: kept[format](pattern), format, gzip, notices: [] });
          if (losses.length === 0) assert.deepEqual(loaded.pattern, pattern);
          else assert.notDeepEqual(loaded.pattern, pattern);
        }),
        { seed: 1, numRuns: 150 },
      );
    });
  }

  for (const format of ALL) {
    it(`through ${format} keeps states, rules and boards, or names what it loses`, () => {
      fc.assert(
        fc.property(anyStatePattern(), (pattern) => {
          const { bytes, losses } = writePattern(pattern, format);
          const { rule, cells } = pattern;
          const isAlive = (state: number) =>
            hasMarks(rule) ? state % 2 === 1 : state === 1 || !['generations', 'range'].includes(rule.family);
          const live = cellsFromPoints(
            statePointsOf(cells).flatMap(([x, y, state]) => (isAlive(state) ? [[x, y] as const] : [])),
          );
          const held = FORMATS[format].states
            ? pattern
            : { ...pattern, cells: live, rule: hasMarks(rule) ? rule.base : rule };
          const losesRule = rule.name === 'Fall' && format !== 'life' && format !== 'rle';
          const expected = kept[format](losesRule ? { ...held, rule: parseRuleOrName('Fall') } : held);
          assert.deepEqual(readBack(bytes), { pattern: expected, format, gzip: false, notices: [] });
          assert.equal(losses.length === 0, isDeepStrictEqual(expected, pattern));
        }),
        { seed: 1, numRuns: 100 },
      );
    });
  }

  it('leaves out marks on request, unless there are walls', () => {
    fc.assert(
      fc.property(anyStatePattern(), fc.constantFrom<WritableFormat>('rle', 'macrocell'), (pattern, format) => {
        const { cells } = readPatternText(writePatternText(pattern, format).text, { liveOnly: true }).pattern;
        assert.deepEqual(cells, (hasWalls(pattern) ? pattern : withoutMarks(pattern)).cells);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('through a backup keeps everything, also of a pattern that only a macrocell can hold', () => {
    fc.assert(
      fc.property(anyStatePattern(), fc.boolean(), (near, far) => {
        const spread = union(
          cellsFromPoints([[0, 0]]),
          union(near.cells, translate(cellsFromPoints([[0, 0]]), 1n << 70n, 0n)),
        );
        const pattern = far ? { ...near, board: ENDLESS, cells: spread } : near;
        const { text, format } = writeAnyText(pattern, 'life');
        assert.deepEqual([format, read(text)], [far ? 'macrocell' : 'life', pattern]);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('through an apgcode keeps the cells', () => {
    const anyStrips = fc.array(fc.array(fc.nat(31), { minLength: 1 }), { minLength: 1 });
    fc.assert(
      fc.property(anyStrips, (strips) => {
        const body = strips.map((strip) => strip.map((column) => column.toString(32)).join('')).join('z');
        const points = strips.flatMap((strip, band) =>
          strip.flatMap((column, x) =>
            [0, 1, 2, 3, 4].filter((y) => (column >> y) & 1).map((y): [number, number] => [x, 5 * band + y]),
          ),
        );
        assert.deepEqual(read(`xp2_${body.replaceAll('000', 'x').replaceAll('00', 'w')}`), patternOf(points));
      }),
      { seed: 1 },
    );
  });
});

describe('writing', () => {
  it('names what a format cannot hold', () => {
    const pattern = clicked(read(sampleText('version-1.life')), 1, 0);
    const [rule, board] = ['the rule B36/S23', 'the 6 x 5 wrapping board'];
    const generation = 'the generation number 9007199254740993';
    assert.deepEqual(Object.fromEntries(ALL.map((format) => [format, writePatternText(pattern, format).losses])), {
      life: [],
      rle: [],
      macrocell: [],
      plaintext: [rule, board, generation, 'the position'],
      life105: [board, generation],
      life106: [rule, board, generation, 'the name', 'the author', 'the comments'],
    });
  });

  for (const format of ALL) {
    it(`lets no line break in a note start a line of ${format}`, () => {
      const lineCount = (text: string) => text.split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/).length;
      for (const lineBreak of ['\n', '\r', '\r\n', '\v', '\f', '\x85', '\u2028', '\u2029', '\0', '\x1a']) {
        const note = ['a', '#R B2/S', 'x = 1, y = 1', 'OOO', '9 9', '3o!', '", "x": 5, "a": "'].join(lineBreak);
        const write = (changes: Partial<Pattern>) => writePatternText(patternOf([[0, 0]], changes), format).text;
        assert.equal(lineCount(write({ name: note, author: note })), lineCount(write({ name: 'a', author: 'a' })));
        assert.equal(summary(read(write({ name: note, author: note, comments: [note] }))), 'B3/S23 0,0');
      }
    });
  }

  for (const format of ['life', 'rle', 'plaintext', 'life105', 'macrocell'] as const) {
    it(`keeps indented comments, and one that looks like a second name, in ${format}`, () => {
      const about = { name: 'A', comments: [' one', '   three', 'Name: B'] };
      const { name, comments } = read(writePatternText(patternOf([[0, 0]], about), format).text);
      assert.deepEqual({ name, comments }, about);
    });
  }

  it('names the states, the boards and the parity that a two-state format cannot hold', () => {
    const losses = (text: string) => writePatternText(read(text), 'life105').losses;
    assert.deepEqual(losses('x = 0, y = 0, rule = LifeSuper:K4*,6\nAF!'), [
      'the Super marks and walls',
      'the 4 x 6 Klein bottle',
    ]);
    assert.deepEqual(losses('x = 0, y = 0, rule = /2/3:T0,6\nAB!'), [
      'the dying cells (those in state 2 and above)',
      'the tube of height 6',
    ]);
    assert.deepEqual(losses(FALLING), [
      "the cells' states (each becomes a plain live cell)",
      'the embedded definition of Fall',
    ]);
    assert.match(losses('#CXRLE Gen=7\nx = 0, y = 0, rule = B01/S1\no!').join(), /number 7 .*inverted/);
  });

  it('uses the letters and the leaves that Golly needs for the rule', () => {
    const ending = (rule: string, format: WritableFormat) =>
      writePatternText(
        patternOf(
          [
            [0, 1],
            [2, 1],
          ],
          { rule: parseRuleOrName(rule) },
        ),
        format,
      ).text;
    assert.match(ending('LifeHistory', 'rle'), /\nA\.A!\n$/);
    assert.match(ending('tlife', 'rle'), /\nobo!\n$/);
    assert.match(ending('tlife', 'macrocell'), /\n1 1 0 0 0\n/);
    assert.match(ending('W110', 'macrocell'), /\n\*\.\*\$\n/);
  });

  it('cautions about a board that Larger than Life lacks', () => {
    const rule = parseRuleOrName('R5,C0,M1,S34..58,B34..45,NM');
    const cautions = (width: number) =>
      writePatternText(patternOf([], { rule, board: { edges: 'wrap', width, height: 20 } }), 'rle').cautions;
    assert.deepEqual(cautions(10), []);
    assert.match(cautions(9).join(), /does not run on the 9 x 20 wrapping board/);
  });

  it('refuses to write more lines than can be read', () => {
    const tall = patternOf([
      [0, 0],
      [0, 40_000_000],
    ]);
    assert.throws(() => writePatternText(tall, 'plaintext'), /more than 40,000,000 lines/);
  });

  it('wraps RLE at 70 columns, between runs', () => {
    const points = Array.from({ length: 200 }, (_, i): [number, number] => [i * 13, 0]);
    const lines = writePatternText(patternOf(points), 'rle').text.trimEnd().split('\n').slice(1);
    assert.ok(lines.length > 10);
    for (const line of lines) assert.match(line, /^.{0,69}\D$/);
  });

  it('writes gzip that others can unpack', () => {
    const { bytes } = writePattern(read(sampleText('sample.rle')), 'rle', true);
    assert.equal(gunzipSync(bytes).toString(), sampleText('sample.rle'));
  });

  it('picks the format by the ending', () => {
    const formats = ['a.life', 'A.RLE', 'a.cells', 'a.lif', 'a_106.lif', 'a.mc', 'a.txt', 'a.gz'].map(
      (name) => formatForName(name)?.format,
    );
    assert.deepEqual(formats, ['life', 'rle', 'plaintext', 'life105', 'life106', 'macrocell', undefined, undefined]);
    assert.deepEqual(formatForName('a.mc.GZ'), { format: 'macrocell', gzip: true });
  });
});
