// These expand the tree, so check `occupiedTiles` or `population` first where it may be huge.
import { spend } from '../../common/allowance';
import { lowestBit } from '../../common/bits';
import { TooLargeError } from '../../common/errors';
import { ORIGIN, type Point } from '../geometry/rect';
import { bounds } from './measure';
import { stateIn } from './states';
import { type Cells, childOf, depthOf, EMPTY, halfSide, LEAF_LEVEL, LEAF_SIDE } from './tree';

/** The work of passing one node, and of listing one cell. */
const [NODE_COST, POINT_COST] = [500, 500];

/** The nodes that share a band of rows, from left to right. `lefts` count from the walk's origin. */
interface Band {
  readonly nodes: number[];
  readonly lefts: bigint[];
}

function forEachBand(
  cells: Cells,
  origin: Point,
  visit: (top: number, lefts: number[], leaves: number[]) => void,
): void {
  const descend = ({ nodes, lefts }: Band, top: bigint, level: number): void => {
    if (nodes.length === 0) return;
    spend(nodes.length * NODE_COST);
    if (level === LEAF_LEVEL) return visit(Number(top), lefts.map(Number), nodes);
    const half = halfSide(level);
    for (const south of [0, 2]) {
      const band: Band = { nodes: [], lefts: [] };
      nodes.forEach((node, i) => {
        for (let east = 0; east < 2; east++) {
          const child = childOf(cells, node, south + east);
          if (child === EMPTY) continue;
          band.nodes.push(child);
          band.lefts.push(east ? lefts[i] + half : lefts[i]);
        }
      });
      descend(band, south ? top + half : top, level - 1);
    }
  };
  const box = bounds(cells);
  if (!box) return;
  const [left, top] = [box.left - origin.x, box.top - origin.y];
  const limit = BigInt(Number.MAX_SAFE_INTEGER - LEAF_SIDE);
  if (left < -limit || top < -limit || left + box.width > limit || top + box.height > limit) {
    throw new TooLargeError('the pattern spans more than 2^53 squares');
  }
  const corner = -halfSide(cells.level);
  descend({ nodes: [cells.root], lefts: [corner - origin.x] }, corner - origin.y, cells.level);
}

/** Visits each unbroken run of cells in reading order, whatever their states, with coordinates counted from `origin`. */
export function forEachRun(cells: Cells, origin: Point, visit: (x: number, y: number, length: number) => void): void {
  forEachBand(cells, origin, (top, lefts, leaves) => {
    for (let y = 0; y < LEAF_SIDE; y++) {
      let start = 0;
      let length = 0;
      for (let i = 0; i < leaves.length; i++) {
        let word = cells.leaves[leaves[i] * LEAF_SIDE + y] | 0;
        while (word !== 0) {
          const first = lowestBit(word);
          // Adding the run's lowest bit carries through the run, to the square just after it.
          const carried = (word + (1 << first)) | 0;
          const end = carried === 0 ? LEAF_SIDE : lowestBit(carried);
          word &= carried;
          if (start + length !== lefts[i] + first) {
            if (length > 0) visit(start, top + y, length);
            start = lefts[i] + first;
            length = 0;
          }
          length += end - first;
        }
      }
      if (length > 0) visit(start, top + y, length);
    }
  });
}

/** As `forEachRun`, but a run also ends where the state changes. */
export function forEachStateRun(
  cells: Cells,
  origin: Point,
  visit: (x: number, y: number, length: number, state: number) => void,
): void {
  const { states } = cells;
  if (!states) return forEachRun(cells, origin, (x, y, length) => visit(x, y, length, 1));
  const depth = depthOf(cells);
  forEachBand(cells, origin, (top, lefts, leaves) => {
    for (let y = 0; y < LEAF_SIDE; y++) {
      let [start, length, state] = [0, 0, 0];
      for (let i = 0; i < leaves.length; i++) {
        for (let word = cells.leaves[leaves[i] * LEAF_SIDE + y] | 0; word !== 0; word &= word - 1) {
          const x = lowestBit(word);
          const next = stateIn(states, leaves[i] * depth * LEAF_SIDE + y, depth, x);
          if (next !== state || start + length !== lefts[i] + x) {
            if (length > 0) visit(start, top + y, length, state);
            [start, length, state] = [lefts[i] + x, 0, next];
          }
          length++;
        }
      }
      if (length > 0) visit(start, top + y, length, state);
    }
  });
}

/** As `pointsOf`, with their states. */
export function statePointsOf(cells: Cells, origin: Point = ORIGIN): [x: number, y: number, state: number][] {
  const points: [number, number, number][] = [];
  forEachStateRun(cells, origin, (x, y, length, state) => {
    spend(length * POINT_COST);
    for (let i = 0; i < length; i++) points.push([x + i, y, state]);
  });
  return points;
}

/** For small patterns: the cells in reading order. */
export function pointsOf(cells: Cells, origin: Point = ORIGIN): [x: number, y: number][] {
  const points: [number, number][] = [];
  forEachRun(cells, origin, (x, y, length) => {
    spend(length * POINT_COST);
    for (let i = 0; i < length; i++) points.push([x + i, y]);
  });
  return points;
}
