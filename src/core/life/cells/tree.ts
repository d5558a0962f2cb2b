import { highestBit } from '../../common/bits';

/**
 * A set of cells of any extent: an immutable quadtree, centred on 0,0, in which equal parts are stored once. Its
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
  /**
   * Absent if every cell is in state 1. Otherwise it has as few planes a leaf as the highest state needs, each laid out
   * as a leaf is, and plane k holds bit k of each state. `leaves` then shows which squares have any state but 0.
   */
  readonly states?: Uint32Array;
}

export const LEAF_LEVEL = 5;
export const LEAF_SIDE = 32;
export const NODE_WORDS = 5;
/** Node 0 and leaf 0 are empty space, at any level. */
export const EMPTY = 0;

export const MAX_LEAVES = 1_000_000;
export const MAX_NODES = 8_000_000;
/** With state 0. */
export const MAX_STATES = 256;

/** Leaves of many planes are fewer, so that a tree's memory has one bound. */
export function maxLeaves(depth: number): number {
  return Math.min(MAX_LEAVES, Math.floor((2 * MAX_LEAVES) / depth));
}

/** The number of planes that a leaf has. */
export function depthOf({ leaves, states }: Cells): number {
  return states ? states.length / leaves.length : 1;
}

/** The number of planes that states up to this one need. */
export function depthFor(highestState: number): number {
  return highestBit(highestState | 1) + 1;
}

/** The planes of all leaves. With one state, a leaf is its own only plane. */
export function planesOf(cells: Cells): Uint32Array {
  return cells.states ?? cells.leaves;
}

/** The squares of one row that have any state. `row` is its index in the first of `depth` planes. */
export function occupiedIn(planes: Uint32Array, row: number, depth: number): number {
  let occupied = 0;
  for (let plane = 0; plane < depth; plane++) occupied |= planes[row + plane * LEAF_SIDE];
  return occupied;
}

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
  /** A leaf's planes, if any cell has a state above 1. They too may change. */
  readonly planes?: (leaf: number) => Uint32Array;
}

export function quadtreeOf(cells: Cells): Quadtree {
  const { states } = cells;
  const words = depthOf(cells) * LEAF_SIDE;
  return {
    planes: states && ((leaf) => states.subarray(leaf * words, (leaf + 1) * words)),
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
  return cells.nodes.byteLength + cells.leaves.byteLength + (cells.states?.byteLength ?? 0);
}

export function sameCells(a: Cells, b: Cells): boolean {
  const same = (x: Uint32Array, y: Uint32Array): boolean =>
    x.length === y.length && x.every((word, i) => word === y[i]);
  return a === b || (same(a.nodes, b.nodes) && same(planesOf(a), planesOf(b)));
}
