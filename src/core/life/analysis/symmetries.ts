import { NEIGHBOUR_BITS } from '../rules/lifeLike';
import type { Neighbourhood } from '../rules/rule';
import { type CellList, rangeOf } from './cellList';

/** Takes x, y to `a * x + b * y`, `c * x + d * y`. */
export type Symmetry = readonly [a: number, b: number, c: number, d: number];

const UNITS = [1, 0, -1];
const CANDIDATES = UNITS.flatMap((a) =>
  UNITS.flatMap((b) => UNITS.flatMap((c) => UNITS.map((d): Symmetry => [a, b, c, d]))),
);

/** The turns and flips that take a square's neighbours to themselves: 8, or 12 in a hexagonal rule. */
export function symmetriesOf(neighbourhood: Neighbourhood): Symmetry[] {
  const isNeighbour = (x: number, y: number): boolean =>
    Math.abs(x) <= 1 && Math.abs(y) <= 1 && (NEIGHBOUR_BITS[neighbourhood] & (1 << (3 * y + x + 4))) !== 0;
  const offsets = UNITS.flatMap((x) => UNITS.filter((y) => isNeighbour(x, y)).map((y) => [x, y]));
  return CANDIDATES.filter(
    ([a, b, c, d]) => a * d !== b * c && offsets.every(([x, y]) => isNeighbour(a * x + b * y, c * x + d * y)),
  );
}

/** The cells' images, no longer in reading order, with their box at 0,0. */
export function oriented(cells: CellList, [a, b, c, d]: Symmetry): Int32Array {
  const images = new Int32Array(cells.length);
  for (let i = 0; i < cells.length; i += 2) {
    images[i] = a * cells[i] + b * cells[i + 1];
    images[i + 1] = c * cells[i] + d * cells[i + 1];
  }
  const [[left], [top]] = [rangeOf(images, 0), rangeOf(images, 1)];
  for (let i = 0; i < images.length; i++) images[i] -= i & 1 ? top : left;
  return images;
}
