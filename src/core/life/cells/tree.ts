/**
 * A set of live cells of any extent: an immutable quadtree, centred on 0,0, in which equal parts are stored once. Its
 * size follows the data, never the extent. It is plain data, so it can be sent to a worker.
 *
 * A node of level k covers 2^k squares a side, so the root covers -2^(level-1) up to 2^(level-1) - 1. The form is
 * canonical (the least level, children numbered before parents in a fixed order), so equal sets have equal arrays.
 */
export interface Cells {
  /** At least `LEAF_LEVEL + 1`. */
  readonly level: number;
  readonly root: number;
  /** `NODE_WORDS` a node: its level, then its NW, NE, SW and SE children. Those of level 6 are leaves. */
  readonly nodes: Uint32Array;
  /** `LEAF_SIDE` words a leaf: a word a row, top first, the lowest bit leftmost. */
  readonly leaves: Uint32Array;
}

export const LEAF_LEVEL = 5;
export const LEAF_SIDE = 32;
export const NODE_WORDS = 5;
/** Node 0 and leaf 0 are empty space, at any level. */
export const EMPTY = 0;

export const MAX_LEAVES = 1_000_000;
export const MAX_NODES = 8_000_000;

export const NO_CELLS: Cells = {
  level: LEAF_LEVEL + 1,
  root: EMPTY,
  nodes: new Uint32Array(NODE_WORDS),
  leaves: new Uint32Array(LEAF_SIDE),
};

/** NW, NE, SW and SE: bit 0 is east and bit 1 is south. */
export const QUADRANTS = [0, 1, 2, 3];

export function childOf({ nodes }: Pick<Cells, 'nodes'>, node: number, quadrant: number): number {
  return nodes[node * NODE_WORDS + 1 + quadrant];
}

/** Reads a tree like that of `Cells`, wherever it is stored. */
export interface Quadtree {
  readonly root: number;
  readonly level: number;
  child(node: number, quadrant: number): number;
  /** They may change when the next leaf is read. */
  rows(leaf: number): Uint32Array;
}

export function quadtreeOf(cells: Cells): Quadtree {
  return {
    root: cells.root,
    level: cells.level,
    child: (node, quadrant) => childOf(cells, node, quadrant),
    rows: (leaf) => cells.leaves.subarray(leaf * LEAF_SIDE, (leaf + 1) * LEAF_SIDE),
  };
}

/** Half the side of a node: the side of its children, and the root's reach from 0,0. */
export function halfSide(level: number): bigint {
  return 1n << BigInt(level - 1);
}

export function isEmpty(cells: Cells): boolean {
  return cells.root === EMPTY;
}

export function byteSize(cells: Cells): number {
  return cells.nodes.byteLength + cells.leaves.byteLength;
}

export function sameCells(a: Cells, b: Cells): boolean {
  const same = (x: Uint32Array, y: Uint32Array): boolean =>
    x.length === y.length && x.every((word, i) => word === y[i]);
  return a === b || (same(a.nodes, b.nodes) && same(a.leaves, b.leaves));
}
