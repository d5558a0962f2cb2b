// fast-png, which writes our pictures, neither caps what it inflates nor reads interlaced pictures of under 8 bits.
import { TooLargeError, UserError } from '../../../common/errors';
import { grouped } from '../../../common/words';
import { MAX_PIXELS } from '../limits';
import { crc32, inflateExactly } from './inflating';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const [GREY, RGB, PALETTE, GREY_ALPHA, RGB_ALPHA] = [0, 2, 3, 4, 6];
const KINDS: Partial<Record<number, { channels: number; depths: readonly number[] }>> = {
  [GREY]: { channels: 1, depths: [1, 2, 4, 8, 16] },
  [RGB]: { channels: 3, depths: [8, 16] },
  [PALETTE]: { channels: 1, depths: [1, 2, 4, 8] },
  [GREY_ALPHA]: { channels: 2, depths: [8, 16] },
  [RGB_ALPHA]: { channels: 4, depths: [8, 16] },
};
/** Where each pass of an interlaced picture starts, and its steps. */
// prettier-ignore
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/** The colour of a pixel that cannot be seen. */
export const TRANSPARENT = -1;

export interface Png {
  readonly width: number;
  readonly height: number;
  readonly isAnimated: boolean;
  /** In no fixed order. A colour is red, green and blue of 16 bits each, as it looks on white. */
  forEachPixel(visit: (x: number, y: number, colour: number) => void): void;
}

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, i) => bytes[i] === byte);
}

function damaged(): UserError {
  return new UserError('the PNG picture is damaged or cut short');
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The data of each kind of chunk. Those of the pixels are joined. */
function chunksOf(bytes: Uint8Array): Map<string, Uint8Array> {
  const [view, chunks, pixels] = [viewOf(bytes), new Map<string, Uint8Array>(), new Uint8Array(bytes.length)];
  let packed = 0;
  for (let at = SIGNATURE.length; !chunks.has('IEND');) {
    const end = at + 12 > bytes.length ? Infinity : at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length || crc32(bytes.subarray(at + 4, end)) !== view.getInt32(end)) throw damaged();
    const [type, data] = [String.fromCharCode(...bytes.subarray(at + 4, at + 8)), bytes.subarray(at + 8, end)];
    if (type === 'IDAT') pixels.set(data, (packed += data.length) - data.length);
    else if (['IHDR', 'PLTE', 'tRNS', 'acTL', 'IEND'].includes(type)) chunks.set(type, data);
    at = end + 4;
  }
  return chunks.set('IDAT', pixels.subarray(0, packed));
}

export function decodePng(bytes: Uint8Array): Png {
  const chunks = chunksOf(bytes);
  const header = chunks.get('IHDR');
  if (header?.length !== 13) throw damaged();
  const [width, height] = [0, 4].map((at) => viewOf(header).getUint32(at));
  const [depth, type, , , interlaced] = header.subarray(8);
  const kind = KINDS[type];
  if (!kind?.depths.includes(depth) || width * height === 0) throw damaged();
  if (width * height > MAX_PIXELS) throw new TooLargeError(`the picture has more than ${grouped(MAX_PIXELS)} pixels`);

  const bits = kind.channels * depth;
  const passes = (interlaced ? ADAM7 : [[0, 0, 1, 1]])
    .filter(([left, top]) => left < width && top < height)
    .map(([left, top, dx, dy]) => {
      const [columns, rows] = [Math.ceil((width - left) / dx), Math.ceil((height - top) / dy)];
      return { left, top, dx, dy, columns, rows, rowBytes: Math.ceil((columns * bits) / 8) };
    });
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (rowBytes + 1), 0);
  // The chunks have checksums, so those of zlib around the data add nothing.
  const data = inflateExactly(chunks.get('IDAT')?.subarray(2, -4) ?? new Uint8Array(), size);
  if (!data) throw damaged();

  let at = 0;
  const starts = passes.map(({ rows, rowBytes }) => {
    const start = at;
    for (let y = 0; y < rows; y++, at += rowBytes + 1) unfilter(data, at + 1, rowBytes, Math.ceil(bits / 8), y > 0);
    return start;
  });
  const colourAt = colourReader(data, type, depth, kind.channels, chunks);
  const forEachPixel: Png['forEachPixel'] = (visit) =>
    passes.forEach(({ left, top, dx, dy, columns, rows, rowBytes }, pass) => {
      for (let y = 0; y < rows; y++) {
        const row = starts[pass] + y * (rowBytes + 1) + 1;
        for (let x = 0; x < columns; x++) visit(left + x * dx, top + y * dy, colourAt(row, x));
      }
    });
  return { width, height, isAnimated: chunks.has('acTL'), forEachPixel };
}

/** The byte before a row says how its bytes were predicted from those to the left and above. */
function unfilter(data: Uint8Array, start: number, length: number, step: number, hasRowAbove: boolean): void {
  const filter = data[start - 1];
  if (filter > 4) throw damaged();
  for (let i = start; filter > 0 && i < start + length; i++) {
    const hasLeft = i - step >= start;
    const left = hasLeft ? data[i - step] : 0;
    const up = hasRowAbove ? data[i - length - 1] : 0;
    if (filter < 4) data[i] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
    else data[i] += nearest(left, up, hasLeft && hasRowAbove ? data[i - length - 1 - step] : 0);
  }
}

function nearest(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

function colourReader(
  data: Uint8Array,
  type: number,
  depth: number,
  channels: number,
  chunks: Map<string, Uint8Array>,
): (row: number, x: number) => number {
  const full = 2 ** depth - 1;
  const sample = (row: number, index: number): number => {
    if (depth === 16) return data[row + 2 * index] * 256 + data[row + 2 * index + 1];
    const bit = index * depth;
    return (data[row + (bit >> 3)] >> (8 - depth - (bit & 7))) & full;
  };
  const [palette, clear] = ['PLTE', 'tRNS'].map((name) => chunks.get(name) ?? new Uint8Array());
  if (type === PALETTE) {
    return (row, x) => {
      const entry = sample(row, x);
      if (entry * 3 + 2 >= palette.length) throw damaged();
      return onWhite(palette[entry * 3], palette[entry * 3 + 1], palette[entry * 3 + 2], clear.at(entry) ?? 255, 255);
    };
  }
  const step = type === RGB || type === RGB_ALPHA ? 1 : 0;
  const key = clear.length === channels * 2 ? [0, 1, 2].map((i) => viewOf(clear).getUint16(i * step * 2)) : [];
  return (row, x) => {
    const first = x * channels;
    const red = sample(row, first);
    const green = sample(row, first + step);
    const blue = sample(row, first + 2 * step);
    if (type >= GREY_ALPHA) return onWhite(red, green, blue, sample(row, first + channels - 1), full);
    return red === key[0] && green === key[1] && blue === key[2] ? TRANSPARENT : onWhite(red, green, blue, full, full);
  };
}

function onWhite(red: number, green: number, blue: number, alpha: number, full: number): number {
  if (alpha === 0) return TRANSPARENT;
  const seen = (value: number): number => Math.round(0xffff * (1 - ((full - value) * alpha) / full ** 2));
  return (seen(red) * 0x10000 + seen(green)) * 0x10000 + seen(blue);
}

/** From 0 for black to 1 for white. */
export function lightnessOf(colour: number): number {
  const [red, green, blue] = [2 ** 32, 2 ** 16, 1].map((unit) => Math.floor(colour / unit) % 0x10000);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 0xffff;
}
