import { inkAt, type InkedDots } from './inks';
import { GRID, type Layout } from './layout';

/** A byte a pixel, row by row, each a place in the palette. */
export function rasterise(inked: InkedDots, { viewport, pitch, line, width, height }: Layout): Uint8Array {
  const { columns, rows } = viewport;
  const pixels = new Uint8Array(width * height).fill(GRID);
  for (let row = 0; row < rows; row++) {
    const start = (row * pitch + line) * width;
    for (let column = 0; column < columns; column++) {
      const colour = inkAt(inked, columns, column, row);
      for (let x = line; x < pitch; x++) pixels[start + column * pitch + x] = colour;
    }
    for (let y = 1; y < pitch - line; y++) pixels.copyWithin(start + y * width, start, start + width);
  }
  return pixels;
}
