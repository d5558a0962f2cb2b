// A patch lists a few squares whose state is the opposite of what a large tree says. Work here follows the patch alone.
import { drawCells } from './draw';
import {
  childOf,
  EMPTY,
  halfSide,
  isEmpty,
  LEAF_LEVEL,
  LEAF_SIDE,
  QUADRANTS,
  quadtreeOf,
  type Cells,
  type Quadtree,
} from './tree';
import { TreeStore } from './TreeStore';

/** Those of `few` that are also in `many`. */
export function overlap(few: Cells, many: Cells): Cells {
  const store = new TreeStore();
  const visit = (node: number, level: number, left: bigint, top: bigint): number => {
    if (node === EMPTY) return EMPTY;
    if (level === LEAF_LEVEL) {
      const rows = drawCells(many, { left, top, columns: LEAF_SIDE, rows: LEAF_SIDE, scale: 0 });
      return store.leaf(rows.map((row, y) => row & few.leaves[node * LEAF_SIDE + y]));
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
  const store = new TreeStore();
  const apply = (node: number, flips: number, nodeLevel: number): number => {
    if (flips === EMPTY) return node;
    if (nodeLevel > LEAF_LEVEL) {
      return nodeOf((quadrant) => apply(child(node, quadrant), childOf(store, flips, quadrant), nodeLevel - 1));
    }
    const rows = old.rows(node).map((row, y) => row ^ store.leaves[flips * LEAF_SIDE + y]);
    return rows.some((row) => row !== 0) ? -newLeaves.push(rows) : EMPTY;
  };
  return {
    root: apply(root, store.adopt(patch, level), level),
    level,
    child,
    rows: (leaf) => (leaf < 0 ? newLeaves[-leaf - 1] : old.rows(leaf)),
  };
}
