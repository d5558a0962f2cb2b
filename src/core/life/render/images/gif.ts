// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- every project that imports this needs the types
/// <reference path="./gifenc.d.ts" />
import { GIFEncoder } from 'gifenc';
import { highestBit } from '../../../common/bits';
import { TooLargeError } from '../../../common/errors';
import { withArrows } from './arrows';
import type { InkedDots } from './inks';
import type { Layout } from './layout';
import { rasterise } from './raster';

/** Browsers slow anything quicker down to 100 ms. */
const MIN_DELAY_MS = 20;
const MAX_DELAY_MS = 655_350;
const MAX_MEGABYTES = 200;

export function makeGif(frames: Iterable<InkedDots>, layout: Layout, delayMs: number): Uint8Array {
  const encoder = GIFEncoder();
  const delay = Math.min(MAX_DELAY_MS, Math.max(MIN_DELAY_MS, delayMs));
  let isFirst = true;
  for (const frame of frames) {
    const colorDepth = highestBit(frame.palette.length - 1) + 1;
    const options = { palette: isFirst ? frame.palette : undefined, delay, repeat: 0, colorDepth };
    encoder.writeFrame(withArrows(rasterise(frame, layout), frame, layout), layout.width, layout.height, options);
    isFirst = false;
    if (encoder.bytesView().length > MAX_MEGABYTES * 1e6) {
      throw new TooLargeError(`the GIF would pass ${MAX_MEGABYTES} MB; export fewer generations or a smaller area`);
    }
  }
  encoder.finish();
  return encoder.bytes();
}
