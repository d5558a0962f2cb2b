import { lowestBit } from '../../../core/common/bits';
import { wordsPerRow, type Bitmap } from '../../../core/life/geometry/viewport';
import type { Box } from './camera';

export function forEachDot(bitmap: Bitmap, columns: number, visit: (column: number, row: number) => void): void {
  const words = wordsPerRow(columns);
  for (let index = 0; index < bitmap.length; index++) {
    const [first, row] = [(index % words) * 32, Math.floor(index / words)];
    for (let word = bitmap[index]; word !== 0; word &= word - 1) visit(first + lowestBit(word), row);
  }
}

// One scratch canvas serves every call, since a new one for each frame would keep the garbage collector busy.
const scratch = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
let image = new ImageData(1, 1);
const pixelValues = new Map<string, number>();

/** Lets the canvas read the colour, since a theme may spell it in any way that CSS allows. */
function pixelValue(context: CanvasRenderingContext2D, colour: string): number {
  let value = pixelValues.get(colour);
  if (value === undefined) {
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    pixelValues.set(colour, (value = new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0]));
  }
  return value;
}

/** Paints a bitmap as plain squares, stretched over `box`. */
export function paintDots(
  context: CanvasRenderingContext2D,
  dots: Bitmap,
  columns: number,
  box: Box,
  colour: string,
): void {
  if (!scratch) return;
  const rows = dots.length / wordsPerRow(columns);
  if (image.width !== columns || image.height !== rows) {
    image = new ImageData(columns, rows);
    Object.assign(scratch.canvas, { width: columns, height: rows });
  }
  const value = pixelValue(scratch, colour);
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  forEachDot(dots, columns, (column, row) => (pixels[row * columns + column] = value));
  scratch.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch.canvas, box.x, box.y, box.width, box.height);
}
