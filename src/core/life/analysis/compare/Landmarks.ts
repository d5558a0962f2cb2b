// Finds the shift between two patterns by a vote: cells with the same surroundings in both are probably the same cell.
import { crop } from '../../cells/combine';
import { bounds, population } from '../../cells/measure';
import type { Cells } from '../../cells/tree';
import { statePointsOf } from '../../cells/walk';
import { ORIGIN, type Point } from '../../geometry/rect';
import { firstCell } from './difference';

/** Of a larger pattern, only a part is listed. */
export const MAX_LISTED_CELLS = 40_000n;
/** A place is one number, `y * ROW + x`, so that a shift is a difference of two. */
const ROW = 2 ** 26;
const MAX_SIDE = BigInt(ROW / 4);
/** A cell's surroundings reach this far. */
const REACH = 2;
const VOTERS = 48;
const MAX_VOTES = 4000;
/** Up to this many pairs of cells, every pair votes, since one edit can reach the surroundings of all. */
const FEW_PAIRS = 400;

/** The cells around the middle of the box, which a turn leaves in the middle, or else around the first cell. */
function listedPart(cells: Cells): Cells {
  const box = bounds(cells);
  if (!box) return cells;
  let [part, side] = [cells, box.width > box.height ? box.width : box.height];
  let middle: Point = { x: box.left + box.width / 2n, y: box.top + box.height / 2n };
  while (side > MAX_SIDE || population(part) > MAX_LISTED_CELLS) {
    side = side > MAX_SIDE ? MAX_SIDE : side / 2n;
    const around = ({ x, y }: Point): Cells =>
      crop(part, { left: x - side / 2n, top: y - side / 2n, width: side, height: side });
    const inner = around(middle);
    part = bounds(inner) ? inner : around((middle = firstCell(part) ?? middle));
  }
  return part;
}

export interface Vote {
  readonly shift: Point;
  /** How many of the listed cells it takes onto a cell in the same state. */
  readonly matches: number;
}

/** The cells of a pattern, or of a part of a large one, listed in reading order. */
export class Landmarks {
  private readonly corner: Point;
  private readonly places: Float64Array;
  private readonly states: Uint8Array;
  private bySurroundings?: Map<number, number[]>;
  private voters?: { readonly place: number; readonly surroundings: number }[];

  constructor(cells: Cells) {
    const part = listedPart(cells);
    const box = bounds(part);
    this.corner = box ? { x: box.left, y: box.top } : ORIGIN;
    const points = statePointsOf(part, this.corner);
    this.places = Float64Array.from(points, ([x, y]) => y * ROW + x);
    this.states = Uint8Array.from(points, (point) => point[2]);
  }

  get count(): number {
    return this.places.length;
  }

  /** The likeliest shifts that take these cells onto those of `target`, the best first. */
  shiftsOnto(target: Landmarks, wanted: number): Vote[] {
    const votes = new Map<number, number>();
    let cast = 0;
    for (const [place, candidates] of this.ballots(target)) {
      if (cast > 0 && cast + candidates.length > MAX_VOTES) break;
      cast += candidates.length;
      for (const other of candidates) votes.set(other - place, (votes.get(other - place) ?? 0) + 1);
    }
    let most = 0;
    for (const count of votes.values()) most = Math.max(most, count);
    return [...votes]
      .filter(([, count]) => count * 2 >= most)
      .sort((a, b) => b[1] - a[1] || Math.abs(a[0]) - Math.abs(b[0]))
      .slice(0, wanted)
      .map(([step]) => ({ shift: this.shiftOf(step, target), matches: this.matches(step, target) }))
      .sort((a, b) => b.matches - a.matches);
  }

  /** Each voter's place with those that it may have gone to. The voters with the fewest say most, so they come first. */
  private ballots(target: Landmarks): [place: number, candidates: readonly number[]][] {
    if (this.count * target.count <= FEW_PAIRS) return [...this.places].map((place) => [place, [...target.places]]);
    const count = Math.min(this.count, VOTERS);
    this.voters ??= Array.from({ length: count }, (_, voter) => {
      const cell = Math.floor(((voter + 0.5) * this.count) / count);
      return { place: this.places[cell], surroundings: this.surroundings(cell) };
    });
    const index = target.index();
    return this.voters
      .map(({ place, surroundings }): [number, number[]] => [place, index.get(surroundings) ?? []])
      .sort((a, b) => a[1].length - b[1].length);
  }

  private index(): Map<number, number[]> {
    if (this.bySurroundings) return this.bySurroundings;
    const index = new Map<number, number[]>();
    this.places.forEach((place, cell) => {
      const key = this.surroundings(cell);
      if (index.get(key)?.push(place) === undefined) index.set(key, [place]);
    });
    return (this.bySurroundings = index);
  }

  /** A hash of the states within `REACH` of a cell. */
  private surroundings(cell: number): number {
    const { places, states } = this;
    let hash = 0;
    for (let row = -REACH; row <= REACH; row++) {
      const start = places[cell] + row * ROW - REACH;
      for (let other = this.firstFrom(start); places[other] <= start + 2 * REACH; other++) {
        const square = (row + REACH) * (2 * REACH + 1) + places[other] - start;
        hash = Math.imul(hash ^ (hash >>> 15) ^ ((square << 8) | states[other]), 0x9e3779b1);
      }
    }
    return hash >> 1;
  }

  private firstFrom(place: number): number {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.places[middle] < place) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private matches(step: number, target: Landmarks): number {
    let [matches, other] = [0, 0];
    for (let cell = 0; cell < this.count; cell++) {
      const place = this.places[cell] + step;
      while (target.places[other] < place) other++;
      if (target.places[other] === place && target.states[other] === this.states[cell]) matches++;
    }
    return matches;
  }

  private shiftOf(step: number, target: Landmarks): Point {
    const down = Math.round(step / ROW);
    return {
      x: BigInt(step - down * ROW) + target.corner.x - this.corner.x,
      y: BigInt(down) + target.corner.y - this.corner.y,
    };
  }
}
