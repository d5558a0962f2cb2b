import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { crc32 } from '../../../../src/core/life/formats/bytes/inflating';
import { readPattern } from '../../../../src/core/life/formats/read';
import { rewriteBytes } from '../../../../src/core/life/formats/rewrite';
import { cellsOf, read, refusal } from './support';
import { BITS, SAMPLE } from './typedSamples';

const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const DEPTHS: Record<number, number[]> = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
/** The pass of each pixel in a block of 8 x 8, as the standard draws it. */
const PASSES = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

function chunk(type: string, data: Iterable<number>): Buffer {
  const body = Buffer.from([...Buffer.from(type), ...data]);
  const bytes = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  bytes.writeUInt32BE(body.length - 4);
  bytes.writeInt32BE(crc32(body), body.length + 4);
  return bytes;
}

/** Each character of the rows picks one of the `colours`, which are lists of samples. */
function png(
  rows: string[],
  colours: number[][],
  { type = 0, depth = 8, interlaced = 0, extra = [] as Buffer[] } = {},
) {
  const data = [...(interlaced ? '1234567' : '0')].flatMap((pass) =>
    rows.flatMap((row, y) => {
      const pixels = [...row].filter((_, x) => !interlaced || PASSES[y % 8][x % 8] === pass);
      const bits = pixels
        .flatMap((pixel) => colours[Number(pixel)])
        .map((value) => value.toString(2).padStart(depth, '0'));
      const bytes = bits.join('').match(/.{1,8}/g);
      return bytes ? [0, ...bytes.map((byte) => parseInt(byte.padEnd(8, '0'), 2))] : [];
    }),
  );
  const header = chunk('IHDR', [0, 0, 0, rows[0].length, 0, 0, 0, rows.length, depth, type, 0, 0, interlaced]);
  const packed = deflateSync(Buffer.from(data));
  const pixels = [packed.subarray(0, 5), packed.subarray(5)].map((half) => chunk('IDAT', half));
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), header, ...extra, ...pixels, chunk('IEND', [])]);
}

const cellsIn = (bytes: Uint8Array) => cellsOf(readPattern(bytes).pattern);
const [ON_WHITE, ON_BLACK] = [
  [[255], [0]],
  [[0], [255]],
];
const PADDED = [...BITS.map((row) => `${row}00000000`), ...Array<string>(6).fill('0'.repeat(13))];

describe('A PNG picture', () => {
  for (const type of [0, 2, 3, 4, 6]) {
    it(`of colour type ${type} is read at every depth, interlaced or not`, () => {
      for (const depth of DEPTHS[type]) {
        const full = 2 ** depth - 1;
        const opaque = (value: number) =>
          Array.from({ length: CHANNELS[type] }, (_, i) => (type > 3 && i === CHANNELS[type] - 1 ? full : value));
        const colours = type === 3 ? [[0], [1]] : [opaque(full), opaque(0)];
        const extra = type === 3 ? [chunk('PLTE', [250, 250, 240, 0, 0, 90])] : [];
        for (const [rows, interlaced] of [
          [BITS, 0],
          [BITS, 1],
          [PADDED, 1],
        ] as const) {
          const bytes = png([...rows], colours, { type, depth, interlaced, extra });
          assert.equal(cellsIn(bytes), SAMPLE, `depth ${depth}, interlaced ${interlaced}`);
        }
      }
    });
  }

  it('is read through each filter of another encoder', () => {
    const picture = Object.assign(new PNG({ width: 5, height: 4 }), {
      data: Buffer.from([...BITS.join('')].flatMap((bit) => (bit === '1' ? [90, 10, 170, 255] : [200, 255, 131, 255]))),
    });
    for (const filterType of [0, 1, 2, 3, 4]) assert.equal(cellsIn(PNG.sync.write(picture, { filterType })), SAMPLE);
  });

  it('has the cells that can be seen, if the rest is transparent', () => {
    assert.equal(
      cellsIn(
        png(
          BITS,
          [
            [0, 0],
            [255, 255],
          ],
          { type: 4 },
        ),
      ),
      SAMPLE,
    );
    assert.equal(cellsIn(png(BITS, ON_BLACK, { extra: [chunk('tRNS', [0, 0])] })), SAMPLE);
    const extra = [chunk('PLTE', [0, 0, 0, 255, 255, 255]), chunk('tRNS', [0])];
    assert.equal(cellsIn(png(BITS, [[0], [1]], { type: 3, extra })), SAMPLE);
  });

  it('says so if it takes light cells on a dark background, and does not guess near the middle', () => {
    const { pattern, notices, extent } = readPattern(png(PADDED, ON_BLACK));
    assert.deepEqual([cellsOf(pattern), extent?.width, extent?.height], [SAMPLE, 13n, 10n]);
    assert.match(notices.join(), /light pixels were read as the cells/);
    assert.match(refusal(png(BITS, ON_BLACK)).message, /not plain whether the dark or the light/);
  });

  it('says so if it looks enlarged', () => {
    const rows = BITS.flatMap((row) => Array<string>(4).fill(row.replace(/./g, '$&$&$&$&')));
    assert.match(readPattern(png(rows, ON_WHITE)).notices.join(), /enlarged 4 times/);
  });

  it('is refused if it is a photograph, is damaged or is too large', () => {
    assert.match(refusal(png(['012'], [[0], [99], [255]])).message, /more than two colours, as a photograph has/);
    const bytes = png(BITS, ON_WHITE);
    for (let length = 8; length < bytes.length; length++)
      assert.match(refusal(bytes.subarray(0, length)).message, /damaged/);
    const withSide = (high: number) =>
      Buffer.concat([
        bytes.subarray(0, 8),
        chunk('IHDR', [0, 0, high, 9, 0, 0, high, 9, 8, 0, 0, 0, 0]),
        bytes.subarray(33),
      ]);
    assert.match(refusal(withSide(0)).message, /damaged/);
    assert.equal(refusal(withSide(200)).code, 'tooLarge');
    assert.match(refusal(Buffer.from('\xff\xd8\xff\xe0\0\x10JFIF\0', 'latin1')).message, /JPEG/);
  });

  it('is never written over', () => {
    assert.throws(() => rewriteBytes(png(BITS, ON_WHITE), read('o!')), /a picture cannot be written/);
  });
});
