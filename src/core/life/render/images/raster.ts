import { dotsOfPixels, ON_GRID } from './hexagons';
import { inkAt, type InkedDots } from './inks';
import { GRID, type Layout, PAPER } from './layout';

/** A byte a pixel, row by row, each a place in the palette. */
export function rasterise(inked: InkedDots, layout: Layout): Uint8Array {
  return (layout.hexagonal ? rasteriseHexagons : rasteriseSquares)(inked, layout);
}

function rasteriseHexagons(inked: InkedDots, layout: Layout): Uint8Array {
  const { columns, rows } = layout.viewport;
  const inks = new Uint8Array(columns * rows).map((_, dot) =>
    inkAt(inked, columns, dot % columns, Math.floor(dot / columns)),
  );
  const dots = dotsOfPixels(layout);
  return new Uint8Array(dots.length).map((_, pixel) => inks[dots[pixel]] ?? (dots[pixel] === ON_GRID ? GRID : PAPER));
}

function rasteriseSquares(inked: InkedDots, { viewport, pitch, line, width, height }: Layout): Uint8Array {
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
