// A patch lists the few squares that differ from a large tree, each with the bits of its state that do. Work here follows
// the patch alone.
import {
  type Cells,
  childOf,
  depthOf,
  EMPTY,
  halfSide,
  isEmpty,
  LEAF_LEVEL,
  LEAF_SIDE,
  occupiedIn,
  planesOf,
  QUADRANTS,
  type Quadtree,
  quadtreeOf,
} from './tree';
import { TreeStore } from './TreeStore';

/** The leaf whose top left square is `left`, `top`. */
function leafAt(cells: Cells, left: bigint, top: bigint): number {
  const [x, y] = [left + halfSide(cells.level), top + halfSide(cells.level)];
  let node = (x | y) >> BigInt(cells.level) === 0n ? cells.root : EMPTY;
  for (let level = cells.level; level > LEAF_LEVEL && node !== EMPTY; level--) {
    const half = halfSide(level);
    node = childOf(cells, node, (x & half ? 1 : 0) + (y & half ? 2 : 0));
  }
  return node;
}

/** The cells of `many` that lie on those of `few`. */
export function overlap(few: Cells, many: Cells): Cells {
  const store = new TreeStore(depthOf(many));
  const visit = (node: number, level: number, left: bigint, top: bigint): number => {
    if (node === EMPTY) return EMPTY;
    if (level === LEAF_LEVEL) {
      const start = leafAt(many, left, top) * store.leafWords;
      const planes = planesOf(many).subarray(start, start + store.leafWords);
      return store.leaf(planes.map((row, word) => row & few.leaves[node * LEAF_SIDE + (word & 31)]));
    }
    const half = halfSide(level);
    return store.nodeOf(level, (quadrant) =>
      visit(
        childOf(few, node, quadrant),
        level - 1,
        quadrant & 1 ? left + half : left,
        quadrant & 2 ? top + half : top,
      ),
    );
  };
  return store.finish(visit(few.root, few.level, -halfSide(few.level), -halfSide(few.level)), few.level);
}

/** Reads `base` with the patch applied. Only the nodes above the patch's leaves are new. They have negative numbers. */
export function patchedTree(base: Cells, patch: Cells): Quadtree {
  const old = quadtreeOf(base);
  if (isEmpty(patch)) return old;
  const newNodes: number[][] = [];
  const newLeaves: Uint32Array[] = [];
  const child = (node: number, quadrant: number): number =>
    node < 0 ? newNodes[-node - 1][quadrant] : old.child(node, quadrant);
  const nodeOf = (childIn: (quadrant: number) => number): number => {
    const children = QUADRANTS.map(childIn);
    return children.every((node) => node === EMPTY) ? EMPTY : -newNodes.push(children);
  };
  const padded = (node: number): number =>
    nodeOf((outer) => nodeOf((inner) => (inner === 3 - outer ? child(node, outer) : EMPTY)));

  const level = Math.max(base.level, patch.level);
  let root = base.root;
  for (let inner = base.level; inner < level; inner++) root = padded(root);
  const store = new TreeStore(Math.max(depthOf(base), depthOf(patch)));
  const { depth, leafWords } = store;
  const oldPlanes = (leaf: number): Uint32Array => old.planes?.(leaf) ?? old.rows(leaf);
  const apply = (node: number, flips: number, nodeLevel: number): number => {
    if (flips === EMPTY) return node;
    if (nodeLevel > LEAF_LEVEL) {
      return nodeOf((quadrant) => apply(child(node, quadrant), childOf(store, flips, quadrant), nodeLevel - 1));
    }
    const planes = store.leaves.slice(flips * leafWords, (flips + 1) * leafWords);
    oldPlanes(node).forEach((row, word) => (planes[word] ^= row));
    return planes.some((row) => row !== 0) ? -newLeaves.push(planes) : EMPTY;
  };
  return {
    root: apply(root, store.adopt(patch, level), level),
    level,
    child,
    rows: (leaf) =>
      leaf < 0 ? new Uint32Array(LEAF_SIDE).map((_, y) => occupiedIn(newLeaves[-leaf - 1], y, depth)) : old.rows(leaf),
    planes: depth > 1 ? (leaf) => (leaf < 0 ? newLeaves[-leaf - 1] : oldPlanes(leaf)) : undefined,
  };
}
