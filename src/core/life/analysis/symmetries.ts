import { bitAt, CENTRE_BIT, NEIGHBOUR_BITS } from '../rules/lifeLike';
import type { LifeLikeRule } from '../rules/rule';
import { type CellList, rangeOf } from './cellList';

/** Takes x, y to `a * x + b * y`, `c * x + d * y`. */
export type Symmetry = readonly [a: number, b: number, c: number, d: number];

const UNITS = [1, 0, -1];
const CANDIDATES = UNITS.flatMap((a) =>
  UNITS.flatMap((b) => UNITS.flatMap((c) => UNITS.map((d): Symmetry => [a, b, c, d]))),
);

const known = new WeakMap<LifeLikeRule, Symmetry[]>();

function findSymmetries({ neighbourhood, table }: LifeLikeRule): Symmetry[] {
  const isNeighbour = (x: number, y: number): boolean =>
    Math.abs(x) <= 1 && Math.abs(y) <= 1 && (NEIGHBOUR_BITS[neighbourhood] & bitAt(x, y)) !== 0;
  const offsets = UNITS.flatMap((x) => UNITS.filter((y) => isNeighbour(x, y)).map((y) => [x, y]));
  return CANDIDATES.filter(([a, b, c, d]) => {
    if (a * d === b * c || !offsets.every(([x, y]) => isNeighbour(a * x + b * y, c * x + d * y))) return false;
    const moves = offsets.map(([x, y]) => ({ from: bitAt(x, y), to: bitAt(a * x + b * y, c * x + d * y) }));
    const imageOf = (configuration: number): number =>
      moves.reduce((image, { from, to }) => (configuration & from ? image | to : image), configuration & CENTRE_BIT);
    return table.every((next, configuration) => table[imageOf(configuration)] === next);
  });
}

/** The turns and flips that leave a rule the same: 8, or 12 if it is hexagonal, and as few as 1 for a MAP or W rule. */
export function symmetriesOf(rule: LifeLikeRule): Symmetry[] {
  const symmetries = known.get(rule) ?? findSymmetries(rule);
  known.set(rule, symmetries);
  return symmetries;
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
