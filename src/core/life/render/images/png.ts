import { encode } from 'fast-png';
import type { Bitmap } from '../../geometry/viewport';
import { PALETTE, type Layout } from './layout';
import { rasterise } from './raster';

/** All that a PNG's plain text chunk may hold. */
const PRINTABLE_LATIN_1 = /^[ -~¡-ÿ]+$/;

export function makePng(bitmap: Bitmap, layout: Layout, title = ''): Uint8Array {
  const { width, height } = layout;
  const text = PRINTABLE_LATIN_1.test(title) ? { Title: title } : undefined;
  const data = rasterise(bitmap, layout);
  return encode({ width, height, data, depth: 8, channels: 1, palette: PALETTE, text }, { zlib: { level: 6 } });
}
