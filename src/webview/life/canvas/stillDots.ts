import { type Bitmap, wordsPerRow } from '../../../core/life/geometry/viewport';
import type { Box } from './camera';
import { type DotColours, paintDots } from './dots';

const images = new WeakMap<Bitmap, { readonly paint: string; readonly canvas: HTMLCanvasElement }>();

/** As `paintDots`, for dots that are painted again with every move of the pointer. Their image is made only once. */
export function paintStillDots(
  context: CanvasRenderingContext2D,
  dots: Bitmap,
  columns: number,
  box: Box,
  colours: DotColours,
  hexagonal = false,
): void {
  if (hexagonal) return paintDots(context, dots, columns, box, colours, hexagonal);
  const paint = typeof colours === 'string' ? colours : colours.inks.fills.join();
  let image = images.get(dots);
  if (image?.paint !== paint) {
    const size = { width: columns, height: dots.length / wordsPerRow(columns) };
    const canvas = Object.assign(document.createElement('canvas'), size);
    const own = canvas.getContext('2d');
    if (own) paintDots(own, dots, columns, { x: 0, y: 0, ...size }, colours);
    images.set(dots, (image = { paint, canvas }));
  }
  context.imageSmoothingEnabled = false;
  context.drawImage(image.canvas, box.x, box.y, box.width, box.height);
}
