import { cellsFromPoints } from '../cells/CellsBuilder';
import type { Cells } from '../cells/tree';
import { pointsOf } from '../cells/walk';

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
