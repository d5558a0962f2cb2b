import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { isWritable } from '../../../../src/core/life/formats/format';
import { readPattern } from '../../../../src/core/life/formats/read';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { GLIDER, read, refusal, sampleBytes, SAMPLES, sampleText, summary } from './support';

const MOVED_GLIDER = '-6,5 -5,6 -7,7 -6,7 -5,7';

// Users have files like these. Never change one: add another.
describe('stored samples', () => {
  it('opens version 1 of .life whole', () => {
    const pattern = read(sampleText('version-1.life'));
    assert.equal(summary(pattern), `B36/S23:T6,5 ${GLIDER}`);
    assert.deepEqual(
      [pattern.name, pattern.author, pattern.comments, pattern.generation],
      ['Sample', 'Zoë', ['A glider.', 'It flies south-east.'], 2n ** 53n + 1n],
    );
    assert.equal(summary(read(sampleText('version-1-pairs.life'))), 'B3/S23:P20,20 3,0 4,1 2,2 3,2 4,2');
    const { cells, board } = read(sampleText('version-1-rle.life'));
    assert.equal(pointsOf(cells, { x: -300n, y: 2n ** 53n + 1n }).join(' '), `${GLIDER} 300,2`);
    assert.equal(board.edges, 'none');
  });

  it('opens version 2 of .life whole', () => {
    assert.equal(
      summary(read(sampleText('version-2.life'))),
      'LifeSuper:K6*+1,3 1,0 2,0=2 2,1=9 3,1=10 0,2=11 1,2=12 5,2=25',
    );
    const pattern = read(sampleText('version-2-rule.life'));
    assert.deepEqual(
      [summary(pattern), pattern.rule.family, pattern.rule.states],
      ['Age:T0,4 -2,1 0,1=40', 'tree', 41],
    );
  });

  const expected = {
    'states.rle': ['rle', 'Age:T8+2,6 3,1 5,1=2 4,2=2 5,2=2', 0n, 'Sample'],
    'states.mc': ['macrocell', '/2/30:S10 5,6 6,6=29 6,7=2', 0n, 'Sample'],
    'sample.mcl': ['mcell', '345/2/30:T10,8 5,3 6,4=2 4,5=25 5,5=25 6,5=3', 0n, undefined],
    'sample.rle': ['rle', `B36/S23 ${MOVED_GLIDER}`, 120n, 'Sample'],
    'sample.mc': ['macrocell', `B36/S23 ${MOVED_GLIDER}`, 120n, 'Sample'],
    'sample.lif': ['life105', `B36/S23 ${MOVED_GLIDER}`, 0n, 'Sample'],
    'sample_106.lif': ['life106', `B3/S23 ${MOVED_GLIDER}`, 0n, undefined],
    'sample.cells': ['plaintext', `B3/S23 ${GLIDER}`, 0n, 'Sample'],
    'sample.apg': ['apgcode', 'B3/S23 0,0 1,0 2,0 2,1 1,2', 0n, undefined],
  };
  for (const [name, values] of Object.entries(expected)) {
    it(`opens ${name}`, () => {
      const { format, pattern } = readPattern(sampleBytes(name));
      assert.deepEqual([format, summary(pattern), pattern.generation, pattern.name], values);
    });
  }

  it('writes each again byte for byte', () => {
    for (const name of SAMPLES.filter((name) => !/pairs|apg|mcl/.test(name))) {
      const { pattern, format } = readPattern(sampleBytes(name));
      assert.ok(isWritable(format));
      assert.equal(writePatternText(pattern, format).text, sampleText(name));
    }
  });
});

describe('a sample saved another way', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  const ways: Record<string, (text: string) => string | Buffer> = {
    'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
    'with CR': (text) => text.replaceAll('\n', '\r'),
    'with mixed line ends': (text) => text.replace('\n', '\r\n').replace(/\n$/, '\r'),
    'with a byte order mark': (text) => `\ufeff${text}`,
    'with two byte order marks': (text) => `\ufeff\ufeff${text}`,
    'as UTF-16LE': (text) => utf16(`\ufeff${text}`),
    'as UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
    'as UTF-16 without a mark': utf16,
    'as Windows-1252': (text) => Buffer.from(text, 'latin1'),
    'without a last line end': (text) => text.trimEnd(),
    'with blank lines around it': (text) => `\n \n${text}\n\t\n`,
    'with spaces after each line': (text) => text.replaceAll('\n', ' \t\n'),
    indented: (text) => text.replace(/^/gm, '    '),
    'with the end mark of DOS': (text) => `${text}\x1a`,
    'in forum tags': (text) => `[code]${text}[/code]\n`,
    'in a Markdown fence': (text) => `\`\`\`text\n${text}\`\`\`\n`,
    gzipped: (text) => gzipSync(text),
    'gzipped twice': (text) => gzipSync(gzipSync(text)),
    'gzipped in two members': (text) => Buffer.concat([gzipSync(text.slice(0, 5)), gzipSync(text.slice(5))]),
    'gzipped and padded': (text) => Buffer.concat([gzipSync(text), Buffer.alloc(512)]),
  };
  for (const [way, save] of Object.entries(ways)) {
    it(`reads the same ${way}`, () => {
      for (const name of SAMPLES) {
        const clean = readPattern(sampleBytes(name));
        const loaded = readPattern(Buffer.from(save(sampleText(name))));
        assert.deepEqual(loaded, { ...clean, gzip: way.startsWith('gzip') }, name);
      }
    });
  }

  it('reads the same from gzip data of many chunks, packed or only stored', () => {
    const text = Array.from({ length: 100_000 }, (_, i) => `${(i * 7919) % 1000} ${i % 997}\n`).join('');
    const clean = read(`#Life 1.06\n${text}`);
    for (const level of [0, 9])
      assert.deepEqual(readPattern(gzipSync(`#Life 1.06\n${text}`, { level })).pattern, clean);
  });

  it('is refused if its gzip data is cut short or changed', () => {
    const packed = gzipSync(sampleBytes('sample.rle'));
    for (let end = 2; end < packed.length - 3; end++) assert.match(refusal(packed.subarray(0, end)).message, /gzip/);
    packed[packed.length - 6] ^= 1;
    assert.match(refusal(packed).message, /gzip data is damaged/);
  });
});
