import { encode } from 'fast-png';
import { withArrows } from './arrows';
import type { InkedDots } from './inks';
import type { Layout } from './layout';
import { rasterise } from './raster';

/** All that a PNG's plain text chunk may hold. */
const PRINTABLE_LATIN_1 = /^[ -~\xa1-\xff]+$/;

export function makePng(inked: InkedDots, layout: Layout, title = ''): Uint8Array {
  const { width, height } = layout;
  const text = PRINTABLE_LATIN_1.test(title) ? { Title: title } : undefined;
  const data = withArrows(rasterise(inked, layout), inked, layout);
  const palette = inked.palette.map((colour) => [...colour]);
  return encode({ width, height, data, depth: 8, channels: 1, palette, text }, { zlib: { level: 6 } });
}
