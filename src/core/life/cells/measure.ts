// Facts about a tree, each found once a distinct node, so a trillion repeating cells cost little.
import { bitCount, highestBit, lowestBit } from '../../common/bits';
import { rectBetween, type Point, type Rect } from '../geometry/rect';
import {
  childOf,
  EMPTY,
  halfSide,
  LEAF_LEVEL,
  LEAF_SIDE,
  NODE_WORDS,
  quadtreeOf,
  type Cells,
  type Quadtree,
} from './tree';

/** Adds up a value over every place where a leaf that is not empty appears. */
function sumOverLeaves(cells: Cells, valueOf: (leaf: number) => number): bigint {
  const ofLeaves = new Float64Array(cells.leaves.length / LEAF_SIDE);
  for (let leaf = 1; leaf < ofLeaves.length; leaf++) ofLeaves[leaf] = valueOf(leaf);
  const ofNodes = new Float64Array(cells.root + 1);
  // Exact sums for the few nodes whose own are too large for a number.
  const large = new Map<number, bigint>();
  const exact = (node: number): bigint => large.get(node) ?? BigInt(ofNodes[node]);
  for (let node = 1; node <= cells.root; node++) {
    const sums = cells.nodes[node * NODE_WORDS] === LEAF_LEVEL + 1 ? ofLeaves : ofNodes;
    for (let quadrant = 0; quadrant < 4; quadrant++) ofNodes[node] += sums[childOf(cells, node, quadrant)];
    if (ofNodes[node] <= Number.MAX_SAFE_INTEGER) continue;
    let sum = 0n;
    for (let quadrant = 0; quadrant < 4; quadrant++) sum += exact(childOf(cells, node, quadrant));
    large.set(node, sum);
  }
  return exact(cells.root);
}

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

/** The least or greatest coordinate of a live cell. Follows, level by level, only the nodes that touch that side. */
function extreme(tree: Quadtree, axis: 'x' | 'y', greatest: boolean): bigint {
  const [low, high] =
    axis === 'x'
      ? [
          [0, 2],
          [1, 3],
        ]
      : [
          [0, 1],
          [2, 3],
        ];
  let front = new Set([tree.root]);
  const children = (quadrants: number[]): Set<number> => {
    const found = new Set<number>();
    for (const node of front) for (const quadrant of quadrants) found.add(tree.child(node, quadrant));
    found.delete(EMPTY);
    return found;
  };
  let start = -halfSide(tree.level);
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const outer = children(greatest ? high : low);
    if (greatest === outer.size > 0) start += halfSide(level);
    front = outer.size > 0 ? outer : children(greatest ? low : high);
  }
  let occupied = 0;
  for (const leaf of front) tree.rows(leaf).forEach((row, y) => (occupied |= axis === 'x' ? row : row && 1 << y));
  return start + BigInt(greatest ? highestBit(occupied) : lowestBit(occupied));
}

export function treeBounds(tree: Quadtree): Rect | undefined {
  if (tree.root === EMPTY) return undefined;
  const corner = (greatest: boolean): Point => ({ x: extreme(tree, 'x', greatest), y: extreme(tree, 'y', greatest) });
  return rectBetween(corner(false), corner(true));
}

/** The live cells' bounding box, if there are any. */
export function bounds(cells: Cells): Rect | undefined {
  return treeBounds(quadtreeOf(cells));
}

/** Equal for equal cells, and almost surely different otherwise. */
export function fingerprint({ nodes, leaves }: Cells): string {
  let first = 1;
  let second = 2;
  for (const words of [nodes, leaves]) {
    for (let i = 0; i < words.length; i++) {
      first = Math.imul(first ^ (first >>> 15) ^ words[i], 0x9e3779b1) + 1;
      second = Math.imul(second ^ (second >>> 13) ^ words[i], 0x85ebca6b) + first;
    }
  }
  return `${first},${second}`;
}
