import { bitCount, lowestBit } from '../../common/bits';
import { type CountMap, MAX_COUNT, type Viewport } from '../geometry/viewport';
import { forEachInView } from './draw';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, QUADRANTS, type Quadtree } from './tree';

/** Beyond this many distinct nodes, each is judged by its first part, so that the cost follows the viewport. */
const COUNTED_NODES = 20_000;

/** Gives the number of cells in a node. */
function counterOf(tree: Quadtree): (node: number, level: number) => number {
  const [ofLeaves, ofNodes] = [new Map<number, number>(), new Map<number, number>()];
  const countLeaf = (leaf: number): number => {
    const rows = tree.rows(leaf);
    let cells = 0;
    for (let y = 0; y < LEAF_SIDE; y++) cells += bitCount(rows[y]);
    return cells;
  };
  const countNode = (node: number, level: number): number => {
    const parts = QUADRANTS.map((quadrant) => tree.child(node, quadrant)).filter((part) => part !== EMPTY);
    if (ofNodes.size > COUNTED_NODES) return parts.length * count(parts[0], level - 1);
    return parts.reduce((cells, part) => cells + count(part, level - 1), 0);
  };
  const count = (node: number, level: number): number => {
    const known = level === LEAF_LEVEL ? ofLeaves : ofNodes;
    let cells = known.get(node);
    if (cells === undefined) known.set(node, (cells = level === LEAF_LEVEL ? countLeaf(node) : countNode(node, level)));
    return cells;
  };
  return count;
}

export function drawTreeCounts(tree: Quadtree, viewport: Viewport): CountMap {
  const { columns, rows, scale } = viewport;
  const counts = new Uint32Array(columns * rows);
  const count = counterOf(tree);
  const [squares, side] = [1 << scale, LEAF_SIDE >> scale];
  const oneDot = (1 << squares) - 1;
  forEachInView(tree, viewport, (node, level, left, top) => {
    if (level <= scale) {
      counts[top * columns + left] = Math.min(count(node, level), MAX_COUNT);
      return;
    }
    const leaf = tree.rows(node);
    for (let y = Math.max(-top, 0); y < Math.min(side, rows - top); y++) {
      const first = y << scale;
      let occupied = 0;
      for (let i = first; i < first + squares; i++) occupied |= leaf[i];
      while (occupied !== 0) {
        const x = lowestBit(occupied) >> scale;
        const mask = oneDot << (x << scale);
        occupied &= ~mask;
        if (left + x < 0 || left + x >= columns) continue;
        let cells = 0;
        for (let i = first; i < first + squares; i++) cells += bitCount(leaf[i] & mask);
        counts[(top + y) * columns + left + x] = cells;
      }
    }
  });
  return counts;
}
