// Zoomed out, each dot gets a shade for the number of its cells. Life is sparse at one scale and dense at another, so
// the shades are spread about the picture's own mean, which hardly changes from one frame to the next.
import { bitCount, lowestBit } from '../../common/bits';
import { type Bitmap, type CountMap, type Viewport, wordsPerRow } from '../geometry/viewport';
import { countDots, type PackedDots, wordsFor } from './packedDots';

/** The shades span this many standard deviations of the counts, within limits that are in doublings of a count. */
const SPAN = { deviations: 5, least: 0.75, most: 4 };
/** How far up the shades the mean count lies. It is low where dots fill an area whose squares are mostly empty. */
const MEAN_LEVEL = { plain: 0.5, haze: 0.15 };
/** A share of live squares that is no haze. */
const DENSE = 0.25;
/** How far up the shades the cells' plain colour lies. */
export const PLAIN_LEVEL = 0.6;
/** A dot is alone if its word, and those up to this many rows away, have no more dots than a glider can cover. */
const ALONE_ROWS = 3;
const ALONE_DOTS = 4;

/** The mean is that of so many dots at most. */
const SAMPLES = 1500;
/** The shades of smaller counts are looked up. */
const LISTED_COUNTS = 1024;

/** Of the binary logarithms of the counts. `solidity` is the share of dots that are set, in the words that have any. */
interface Spread {
  readonly mean: number;
  readonly deviation: number;
  readonly solidity: number;
}

/** Goes by samples that are evenly spaced among the `dots` that are set. */
function spreadOf(counts: CountMap, alive: Bitmap, columns: number, dots: number): Spread {
  const [words, stride] = [wordsPerRow(columns), Math.max(1, dots / SAMPLES)];
  let [sum, squares, samples, passed, used] = [0, 0, 0, 0, 0];
  for (let index = 0; index < alive.length; index++) {
    if (alive[index] === 0) continue;
    const own = bitCount(alive[index]);
    for (; samples * stride < passed + own; samples++) {
      let word = alive[index] | 0;
      for (let skipped = Math.floor(samples * stride) - passed; skipped > 0; skipped--) word &= word - 1;
      const log = Math.log2(counts[Math.floor(index / words) * columns + (index % words) * 32 + lowestBit(word)]);
      sum += log;
      squares += log * log;
    }
    passed += own;
    used++;
  }
  const mean = sum / samples;
  return { mean, deviation: Math.sqrt(Math.max(0, squares / samples - mean * mean)), solidity: dots / (32 * used) };
}

function isAlone(alive: Bitmap, index: number, words: number): boolean {
  let around = bitCount(alive[index]);
  for (let step = words; step <= ALONE_ROWS * words && around <= ALONE_DOTS; step += words) {
    if (index >= step) around += bitCount(alive[index - step]);
    if (index + step < alive.length) around += bitCount(alive[index + step]);
  }
  return around <= ALONE_DOTS;
}

/** How counts become shades. */
interface Ramp {
  readonly bits: number;
  readonly shadeOf: (count: number) => number;
  /** The shades of the smaller counts. */
  readonly listed: Uint8Array;
}

function rampFor({ mean, deviation, solidity }: Spread, scale: number, bits: number): Ramp {
  const span = Math.min(Math.max(SPAN.deviations * deviation, SPAN.least), SPAN.most);
  const haze = solidity ** 2 * Math.max(0, 1 - 2 ** (mean - 2 * scale) / DENSE);
  const meanLevel = MEAN_LEVEL.plain + (MEAN_LEVEL.haze - MEAN_LEVEL.plain) * haze;
  const shadeOf = (count: number): number =>
    Math.round(Math.min(Math.max(meanLevel + (Math.log2(count) - mean) / span, 0), 1) * ((1 << bits) - 1));
  const listed = new Uint8Array(Math.min(LISTED_COUNTS, 4 ** scale + 1)).map((_, count) => shadeOf(count));
  return { bits, shadeOf, listed };
}

/** It packs as it goes, since this is most of the work of a frame. */
function fillShades(shades: Uint32Array, counts: CountMap, alive: Bitmap, columns: number, ramp: Ramp): void {
  const { bits, shadeOf, listed } = ramp;
  const words = wordsPerRow(columns);
  const plain = Math.ceil(PLAIN_LEVEL * ((1 << bits) - 1));
  let next = 0;
  let held = 0;
  let shift = 0;
  for (let index = 0, rowStart = 0; index < alive.length; rowStart += columns) {
    for (let first = rowStart, end = index + words; index < end; index++, first += 32) {
      let word = alive[index] | 0;
      // A glider far from all else would be the faintest dot of the picture.
      const least = word !== 0 && isAlone(alive, index, words) ? plain : 0;
      for (; word !== 0; word &= word - 1) {
        const count = counts[first + lowestBit(word)];
        const shade = count < listed.length ? listed[count] : shadeOf(count) | 0;
        held |= (shade < least ? least : shade) << shift;
        if ((shift += bits) + bits <= 32) continue;
        shades[next++] = held;
        held = shift = 0;
      }
    }
  }
  if (shift > 0) shades[next] = held;
}

/** Shade 0 is the faintest. */
export function shadesOf(counts: CountMap, alive: Bitmap, { columns, scale }: Viewport, bits: number): PackedDots {
  const dots = countDots(alive);
  const words = wordsFor(dots, bits);
  fillShades(words, counts, alive, columns, rampFor(spreadOf(counts, alive, columns, dots), scale, bits));
  return { bits, words };
}
