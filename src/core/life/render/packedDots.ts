// A byte for every dot makes a frame too large to send at speed. So only the dots that are set get a value, of few bits.
import { bitCount, lowestBit } from '../../common/bits';
import { type Bitmap, wordsPerRow } from '../geometry/viewport';

/** A value for each dot that a bitmap sets, in reading order. A word holds as many whole values as fit, lowest first. */
export interface PackedDots {
  readonly bits: number;
  readonly words: Uint32Array;
}

export function countDots(bitmap: Bitmap): number {
  let dots = 0;
  for (let index = 0; index < bitmap.length; index++) if (bitmap[index] !== 0) dots += bitCount(bitmap[index]);
  return dots;
}

/** The number of each dot that is set, counted in reading order over all dots. */
export function listDots(bitmap: Bitmap, columns: number): Uint32Array {
  const dots = new Uint32Array(countDots(bitmap));
  const words = wordsPerRow(columns);
  let next = 0;
  for (let index = 0, rowStart = 0; index < bitmap.length; rowStart += columns) {
    for (let first = rowStart, end = index + words; index < end; index++, first += 32) {
      for (let word = bitmap[index] | 0; word !== 0; word &= word - 1) dots[next++] = first + lowestBit(word);
    }
  }
  return dots;
}

export function wordsFor(values: number, bits: number): Uint32Array {
  return new Uint32Array(Math.ceil(values / Math.floor(32 / bits)));
}

function packValues(values: Uint8Array, bits: number): PackedDots {
  const words = wordsFor(values.length, bits);
  for (let index = 0, next = 0; index < words.length; index++) {
    let word = 0;
    for (let shift = 0; shift + bits <= 32 && next < values.length; shift += bits) word |= values[next++] << shift;
    words[index] = word;
  }
  return { bits, words };
}

export function unpackValues({ bits, words }: PackedDots, count: number): Uint8Array {
  const values = new Uint8Array(count);
  const mask = (1 << bits) - 1;
  for (let index = 0, next = 0; index < words.length; index++) {
    const word = words[index];
    for (let shift = 0; shift + bits <= 32 && next < count; shift += bits) values[next++] = (word >>> shift) & mask;
  }
  return values;
}

/** Packs a byte for every dot, of which those in `dots` are not 0, in as few bits as the highest needs. */
export function packStates(states: Uint8Array, dots: Uint32Array): PackedDots {
  const values = new Uint8Array(dots.length);
  let used = 1;
  for (let i = 0; i < dots.length; i++) used |= values[i] = states[dots[i]] - 1;
  return packValues(values, 32 - Math.clz32(used));
}

export function unpackStates(packed: PackedDots, dots: Uint32Array, allDots: number): Uint8Array {
  const [values, states] = [unpackValues(packed, dots.length), new Uint8Array(allDots)];
  for (let i = 0; i < dots.length; i++) states[dots[i]] = values[i] + 1;
  return states;
}
