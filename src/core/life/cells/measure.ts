// Facts about a tree, each found once a distinct node, so a trillion repeating cells cost little.
import { bitCount, highestBit, lowestBit } from '../../common/bits';
import { type Rect, rectBetween } from '../geometry/rect';
import {
  byteSize,
  type Cells,
  childOf,
  depthOf,
  EMPTY,
  halfSide,
  LEAF_LEVEL,
  LEAF_SIDE,
  NODE_WORDS,
  planesOf,
  type Quadtree,
  quadtreeOf,
} from './tree';

/** Adds up a value over every place where a leaf that is not empty appears. */
function sumOverLeaves(cells: Cells, valueOf: (leaf: number) => number): bigint {
  const ofLeaves = new Float64Array(cells.leaves.length / LEAF_SIDE);
  for (let leaf = 1; leaf < ofLeaves.length; leaf++) ofLeaves[leaf] = valueOf(leaf);
  const ofNodes = new Float64Array(cells.root + 1);
  // A number adds up exactly to 2^53. The few nodes with larger sums are added up again as bigints.
  const ofLargeNodes = new Map<number, bigint>();
  const exactSum = (node: number): bigint => ofLargeNodes.get(node) ?? BigInt(ofNodes[node]);
  // Children are numbered before their parents, so one pass is enough.
  for (let node = 1; node <= cells.root; node++) {
    const ofChildren = cells.nodes[node * NODE_WORDS] === LEAF_LEVEL + 1 ? ofLeaves : ofNodes;
    for (let quadrant = 0; quadrant < 4; quadrant++) ofNodes[node] += ofChildren[childOf(cells, node, quadrant)];
    if (ofNodes[node] <= Number.MAX_SAFE_INTEGER) continue;
    let sum = 0n;
    for (let quadrant = 0; quadrant < 4; quadrant++) sum += exactSum(childOf(cells, node, quadrant));
    ofLargeNodes.set(node, sum);
  }
  return exactSum(cells.root);
}

/** The number of cells in the states that `select` picks out of a row, which it is given as an index into `planesOf`. */
export function countCells(cells: Cells, select: (row: number) => number): bigint {
  const words = depthOf(cells) * LEAF_SIDE;
  return sumOverLeaves(cells, (leaf) => {
    let sum = 0;
    for (let y = 0; y < LEAF_SIDE; y++) sum += bitCount(select(leaf * words + y));
    return sum;
  });
}

/** The number of cells, in any state. */
export function population(cells: Cells): bigint {
  const { leaves } = cells;
  return sumOverLeaves(cells, (leaf) => {
    let sum = 0;
    for (let y = 0; y < LEAF_SIDE; y++) sum += bitCount(leaves[leaf * LEAF_SIDE + y]);
    return sum;
  });
}

/** How many tiles of 32 x 32 squares hold a cell: what it costs to expand the tree. */
export function occupiedTiles(cells: Cells): bigint {
  return sumOverLeaves(cells, () => 1);
}

/** Up to these sizes, most work on the cells takes less time than starting a worker does. */
const SMALL_BYTES = 2 ** 16;
const SMALL_TILES = 200n;

export function isSmall(cells: Cells): boolean {
  return byteSize(cells) <= SMALL_BYTES && occupiedTiles(cells) <= SMALL_TILES;
}

/** One side of a box. */
interface Side {
  /** The quadrants that touch this side of a node, and the other two. */
  readonly near: readonly number[];
  readonly far: readonly number[];
  /** Whether coordinates grow towards it. */
  readonly isEnd: boolean;
  /** Which columns, or rows, of a leaf hold a cell, a bit each. */
  readonly occupied: (rows: Uint32Array) => number;
}

const occupiedColumns = (rows: Uint32Array): number => rows.reduce((bits, row) => bits | row, 0);
const occupiedRows = (rows: Uint32Array): number => rows.reduce((bits, row, y) => (row ? bits | (1 << y) : bits), 0);

const LEFT: Side = { near: [0, 2], far: [1, 3], isEnd: false, occupied: occupiedColumns };
const RIGHT: Side = { near: [1, 3], far: [0, 2], isEnd: true, occupied: occupiedColumns };
const TOP: Side = { near: [0, 1], far: [2, 3], isEnd: false, occupied: occupiedRows };
const BOTTOM: Side = { near: [2, 3], far: [0, 1], isEnd: true, occupied: occupiedRows };

function childrenIn(tree: Quadtree, nodes: Set<number>, quadrants: readonly number[]): Set<number> {
  const children = new Set<number>();
  for (const node of nodes) for (const quadrant of quadrants) children.add(tree.child(node, quadrant));
  children.delete(EMPTY);
  return children;
}

/**
 * The coordinate of the live cell nearest to a side. At each level, the nodes that could hold it lie in one row or
 * column, which begins at `start`. It is in their near half if that holds any cell, and otherwise in the far one.
 */
function outermost(tree: Quadtree, side: Side): bigint {
  let candidates = new Set([tree.root]);
  let start = -halfSide(tree.level);
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const near = childrenIn(tree, candidates, side.near);
    const isNear = near.size > 0;
    candidates = isNear ? near : childrenIn(tree, candidates, side.far);
    const inSecondHalf = side.isEnd ? isNear : !isNear;
    if (inSecondHalf) start += halfSide(level);
  }
  let occupied = 0;
  for (const leaf of candidates) occupied |= side.occupied(tree.rows(leaf));
  return start + BigInt(side.isEnd ? highestBit(occupied) : lowestBit(occupied));
}

export function treeBounds(tree: Quadtree): Rect | undefined {
  if (tree.root === EMPTY) return undefined;
  const [left, top, right, bottom] = [LEFT, TOP, RIGHT, BOTTOM].map((side) => outermost(tree, side));
  return rectBetween({ x: left, y: top }, { x: right, y: bottom });
}

/** The live cells' bounding box, if there are any. */
export function bounds(cells: Cells): Rect | undefined {
  return treeBounds(quadtreeOf(cells));
}

/** Equal for equal cells, and almost surely different otherwise. */
export function fingerprint(cells: Cells): string {
  let first = 1;
  let second = 2;
  for (const words of [cells.nodes, planesOf(cells)]) {
    for (let i = 0; i < words.length; i++) {
      first = Math.imul(first ^ (first >>> 15) ^ words[i], 0x9e3779b1) + 1;
      second = Math.imul(second ^ (second >>> 13) ^ words[i], 0x85ebca6b) + first;
    }
  }
  return `${first},${second}`;
}
