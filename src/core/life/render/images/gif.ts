// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- every project that imports this needs the types
/// <reference path="./gifenc.d.ts" />
import { GIFEncoder } from 'gifenc';
import { TooLargeError } from '../../../common/errors';
import type { Bitmap } from '../../geometry/viewport';
import { PALETTE, type Layout } from './layout';
import { rasterise } from './raster';

/** Browsers slow anything quicker down to 100 ms. */
const MIN_DELAY_MS = 20;
const MAX_DELAY_MS = 655_350;
const MAX_MEGABYTES = 200;

export function makeGif(frames: Iterable<Bitmap>, layout: Layout, delayMs: number): Uint8Array {
  const encoder = GIFEncoder();
  const delay = Math.min(MAX_DELAY_MS, Math.max(MIN_DELAY_MS, delayMs));
  let palette: number[][] | undefined = PALETTE;
  for (const frame of frames) {
    const options = { palette, delay, repeat: 0, colorDepth: 2 };
    encoder.writeFrame(rasterise(frame, layout), layout.width, layout.height, options);
    palette = undefined;
    if (encoder.bytesView().length > MAX_MEGABYTES * 1e6) {
      throw new TooLargeError(`the GIF would pass ${MAX_MEGABYTES} MB; export fewer generations or a smaller area`);
    }
  }
  encoder.finish();
  return encoder.bytes();
}
