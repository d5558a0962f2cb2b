// Cuts an arrowhead out of each cell whose state has a direction. Rules with such states have square cells.
import { arrowhead, ARROWS_FROM_SIZE, isInArrowhead } from '../arrowhead';
import type { Direction } from '../stateStyles';
import { type InkedDots, stateOfDot } from './inks';
import { type Layout, PAPER } from './layout';

function forEachArrow(
  inked: InkedDots,
  { viewport: { columns, rows }, pitch }: Layout,
  visit: (column: number, row: number, direction: Direction) => void,
): void {
  if (pitch < ARROWS_FROM_SIZE || !inked.arrows.some(Boolean)) return;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const direction = inked.arrows[stateOfDot(inked, columns, column, row)];
      if (direction) visit(column, row, direction);
    }
  }
}

/** Changes the pixels, and returns them. */
export function withArrows(pixels: Uint8Array, inked: InkedDots, layout: Layout): Uint8Array {
  const { pitch, line, width } = layout;
  const fromMiddle = (pixel: number): number => (pixel + 0.5 - (pitch + line) / 2) / pitch;
  forEachArrow(inked, layout, (column, row, direction) => {
    for (let y = line; y < pitch; y++) {
      for (let x = line; x < pitch; x++) {
        if (isInArrowhead(direction, fromMiddle(x), fromMiddle(y)))
          pixels[(row * pitch + y) * width + column * pitch + x] = PAPER;
      }
    }
  });
  return pixels;
}

/** For an SVG, in dots. */
export function arrowPath(inked: InkedDots, layout: Layout): string {
  let path = '';
  forEachArrow(inked, layout, (column, row, direction) => {
    const corners = arrowhead(direction).map(
      ([x, y]) => `${(column + 0.5 + x).toFixed(2)} ${(row + 0.5 + y).toFixed(2)}`,
    );
    path += `M${corners.join('L')}z`;
  });
  return path;
}
