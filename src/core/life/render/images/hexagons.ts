import { hexagonAt } from '../../geometry/lattice';
import type { Viewport } from '../../geometry/viewport';
import { type Layout, rowHeightOf } from './layout';

// Where hexagons lie in a picture. The first of the bottom row touches its left side.

/** In place of a dot's number. */
export const [OUTSIDE, ON_GRID] = [-1, -2];

/** The middle of the first hexagon, in widths from the left and in rows from the top. */
function firstMiddle({ rows }: Viewport): [across: number, down: number] {
  return [rows / 2, 2 / 3];
}

const pixelMaps = new WeakMap<Layout, Int32Array>();

/** For each pixel, the number of the dot that it shows, in reading order. All frames of a GIF share it. */
export function dotsOfPixels(layout: Layout): Int32Array {
  const dots = pixelMaps.get(layout) ?? withGrid(findDots(layout), layout);
  pixelMaps.set(layout, dots);
  return dots;
}

function findDots({ viewport, pitch, width, height }: Layout): Int32Array {
  const [left, top] = firstMiddle(viewport);
  const rowHeight = rowHeightOf({ pitch, hexagonal: true });
  return new Int32Array(width * height).map((_, pixel) => {
    const [x, y] = [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];
    const [column, row] = hexagonAt(x / pitch - left, y / rowHeight - top);
    return column >= 0 && column < viewport.columns && row >= 0 && row < viewport.rows
      ? row * viewport.columns + column
      : OUTSIDE;
  });
}

function withGrid(dots: Int32Array, { line, width }: Layout): Int32Array {
  if (line === 0) return dots;
  const [left, above] = [
    (pixel: number): number => (pixel % width > 0 ? dots[pixel - 1] : OUTSIDE),
    (pixel: number): number => dots[pixel - width] ?? OUTSIDE,
  ];
  return dots.map((dot, pixel) => (dot === left(pixel) && dot === above(pixel) ? dot : ON_GRID));
}

/** An SVG path in halves of a width and thirds of a row, in which all corners are whole numbers. */
export function hexagonPath({ rows }: Viewport, column: number, row: number): string {
  return `M${2 * column - row + rows} ${3 * row}l1 1v2l-1 1l-1-1v-2z`;
}
