// Facts about a tree, each found once a distinct node, so a trillion repeating cells cost little.
import { bitCount, highestBit, lowestBit } from '../bits';
import { rectBetween, type Point, type Rect } from '../rect';
import { childOf, EMPTY, halfSide, isEmpty, LEAF_LEVEL, LEAF_SIDE, NODE_WORDS, type Cells } from './tree';

function leafRows({ leaves }: Cells, leaf: number): Uint32Array {
  return leaves.subarray(leaf * LEAF_SIDE, (leaf + 1) * LEAF_SIDE);
}

/** Adds up a value over every place where a leaf that is not empty appears. */
function sumOverLeaves(cells: Cells, valueOf: (leaf: number) => number): bigint {
  const ofLeaves = new Uint32Array(cells.leaves.length / LEAF_SIDE).map((_, leaf) =>
    leaf === EMPTY ? 0 : valueOf(leaf),
  );
  const ofNodes = [0n];
  for (let node = 1; node <= cells.root; node++) {
    const aboveLeaves = cells.nodes[node * NODE_WORDS] === LEAF_LEVEL + 1;
    let sum = 0n;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = childOf(cells, node, quadrant);
      sum += aboveLeaves ? BigInt(ofLeaves[child]) : ofNodes[child];
    }
    ofNodes.push(sum);
  }
  return ofNodes[cells.root];
}

export function population(cells: Cells): bigint {
  return sumOverLeaves(cells, (leaf) => leafRows(cells, leaf).reduce((sum, row) => sum + bitCount(row), 0));
}

/** How many blocks of 32 x 32 squares hold a cell: what it costs to expand the tree. */
export function occupiedBlocks(cells: Cells): bigint {
  return sumOverLeaves(cells, () => 1);
}

/** The least or greatest coordinate of a live cell. Follows, level by level, only the nodes that touch that side. */
function extreme(cells: Cells, axis: 'x' | 'y', greatest: boolean): bigint {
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
  let front = new Set([cells.root]);
  const children = (quadrants: number[]): Set<number> => {
    const found = new Set<number>();
    for (const node of front) for (const quadrant of quadrants) found.add(childOf(cells, node, quadrant));
    found.delete(EMPTY);
    return found;
  };
  let start = -halfSide(cells.level);
  for (let level = cells.level; level > LEAF_LEVEL; level--) {
    const outer = children(greatest ? high : low);
    if (greatest === outer.size > 0) start += halfSide(level);
    front = outer.size > 0 ? outer : children(greatest ? low : high);
  }
  let occupied = 0;
  for (const leaf of front) leafRows(cells, leaf).forEach((row, y) => (occupied |= axis === 'x' ? row : row && 1 << y));
  return start + BigInt(greatest ? highestBit(occupied) : lowestBit(occupied));
}

/** The live cells' bounding box, if there are any. */
export function bounds(cells: Cells): Rect | undefined {
  if (isEmpty(cells)) return undefined;
  const corner = (greatest: boolean): Point => ({ x: extreme(cells, 'x', greatest), y: extreme(cells, 'y', greatest) });
  return rectBetween(corner(false), corner(true));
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
