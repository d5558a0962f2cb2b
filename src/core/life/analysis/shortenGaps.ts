import { grouped } from '../../common/words';
import { cellsFromPoints } from '../cells/CellsBuilder';
import { bounds } from '../cells/measure';
import type { Cells } from '../cells/tree';
import { pointsOf } from '../cells/walk';

/** With room to grow, coordinates stay within those of a `CellList`. */
const MAX_SIDE = 100_000_000;
export const TOO_WIDE = `it spans more than ${grouped(MAX_SIDE)} squares`;

export function isWide(cells: Cells): boolean {
  const box = bounds(cells);
  return box !== undefined && (box.width > MAX_SIDE || box.height > MAX_SIDE);
}

/** Shortens each band of empty rows or columns that is wider than `maxGap`. The box of both patterns is at 0,0. */
export function shortenGaps(cells: Cells, maxGap: number): Cells {
  const points = pointsOf(cells);
  for (const axis of [0, 1]) {
    let [previous, place] = [0, 0];
    for (const point of points.sort((a, b) => a[axis] - b[axis])) {
      place += Math.min(point[axis] - previous, maxGap);
      previous = point[axis];
      point[axis] = place;
    }
  }
  return cellsFromPoints(points);
}
