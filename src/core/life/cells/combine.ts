// Set operations on trees, node by node, without expanding them.
import { spend } from '../../common/allowance';
import { maxBig, minBig } from '../../common/bigints';
import type { Rect } from '../geometry/rect';
import {
  type Cells,
  childOf,
  depthOf,
  EMPTY,
  halfSide,
  isEmpty,
  LEAF_LEVEL,
  LEAF_SIDE,
  MAX_NODES,
  occupiedIn,
} from './tree';
import { TreeStore } from './TreeStore';

/** The work of looking at one pair of nodes, and at one node of a rectangle. */
const [PAIR_COST, RECT_COST] = [100, 1000];

/** Works on 32 squares of one plane. `covered` are those where the second tree has a cell. Empty squares must stay empty. */
type Merge = (first: number, second: number, covered: number) => number;

function combine(a: Cells, b: Cells, merge: Merge): Cells {
  const store = new TreeStore(Math.max(depthOf(a), depthOf(b)));
  const { depth, leafWords } = store;
  const level = Math.max(a.level, b.level);
  const [keepsFirst, keepsSecond] = [merge(1, 0, 0) !== 0, merge(0, 1, 1) !== 0];
  const rows = new Uint32Array(leafWords);
  const results = new Map<number, number>();
  const visit = (first: number, second: number, k: number): number => {
    if (second === EMPTY) return keepsFirst ? first : EMPTY;
    if (first === EMPTY) return keepsSecond ? second : EMPTY;
    if (k === LEAF_LEVEL) {
      const { leaves } = store;
      for (let y = 0; y < LEAF_SIDE; y++) {
        const covered = occupiedIn(leaves, second * leafWords + y, depth);
        for (let word = y; word < leafWords; word += LEAF_SIDE)
          rows[word] = merge(leaves[first * leafWords + word], leaves[second * leafWords + word], covered);
      }
      return store.leaf(rows);
    }
    spend(PAIR_COST);
    const key = first * (MAX_NODES + 1) + second;
    const result =
      results.get(key) ??
      store.nodeOf(k, (quadrant) => visit(childOf(store, first, quadrant), childOf(store, second, quadrant), k - 1));
    results.set(key, result);
    return result;
  };
  return store.finish(visit(store.adopt(a, level), store.adopt(b, level), level), level);
}

/** Where both have a cell, it has its state in `b`. */
export function union(a: Cells, b: Cells): Cells {
  return isEmpty(b) ? a : isEmpty(a) ? b : combine(a, b, (first, second, covered) => (first & ~covered) | second);
}

/** Empties the squares where `b` has a cell, whatever the states. */
export function subtract(a: Cells, b: Cells): Cells {
  return isEmpty(a) || isEmpty(b) ? a : combine(a, b, (first, _, covered) => first & ~covered);
}

/** The squares in which the two differ, each with the bits of its state that do. Taking it twice undoes it. */
export function symmetricDifference(a: Cells, b: Cells): Cells {
  return isEmpty(b) ? a : combine(a, b, (first, second) => first ^ second);
}

/** Every square of `rect` that a root of this level covers. Its nodes differ only along the edges, so they are few. */
function filled(rect: Rect, level: number): Cells {
  const store = new TreeStore();
  const results = new Map<string, number>();
  const visit = (k: number, left: bigint, top: bigint): number => {
    spend(RECT_COST);
    const side = 1n << BigInt(k);
    const [x0, x1] = [maxBig(rect.left - left, 0n), minBig(rect.left + rect.width - left, side)];
    const [y0, y1] = [maxBig(rect.top - top, 0n), minBig(rect.top + rect.height - top, side)];
    if (x0 >= x1 || y0 >= y1) return EMPTY;
    if (k === LEAF_LEVEL) {
      const row = (-1 >>> (LEAF_SIDE - Number(x1 - x0))) << Number(x0);
      return store.leaf(new Uint32Array(LEAF_SIDE).fill(row, Number(y0), Number(y1)));
    }
    const key = [k, x0, x1, y0, y1].join();
    const half = side / 2n;
    const result =
      results.get(key) ??
      store.nodeOf(k, (quadrant) => visit(k - 1, quadrant & 1 ? left + half : left, quadrant & 2 ? top + half : top));
    results.set(key, result);
    return result;
  };
  return store.finish(visit(level, -halfSide(level), -halfSide(level)), level);
}

/** Keeps only the cells inside `rect`. */
export function crop(cells: Cells, rect: Rect): Cells {
  return combine(cells, filled(rect, cells.level), (first, _, covered) => first & covered);
}

/** Keeps only the cells outside `rect`. */
export function erase(cells: Cells, rect: Rect): Cells {
  return subtract(cells, filled(rect, cells.level));
}
