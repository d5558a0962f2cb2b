// Cells as a stream of blocks: the way from one engine to the other, which can pause after any block.
import { childOf, EMPTY, halfSide, LEAF_LEVEL, LEAF_SIDE, type Cells } from '../cells/tree';

/** 32 x 32 squares that hold a cell. */
export interface Block {
  /** Counted in blocks. */
  readonly column: bigint;
  readonly row: bigint;
  /** As in a leaf of `Cells`. They may change when the next block is read. */
  readonly rows: Uint32Array;
}

/** A quadtree that is centred on 0,0. */
export interface Quadtree {
  readonly root: number;
  readonly level: number;
  child(node: number, quadrant: number): number;
  rows(leaf: number): Uint32Array;
}

/** Nodes that lie side by side, from left to right. Places are counted in nodes of their level. */
interface Strip {
  readonly level: number;
  readonly row: bigint;
  readonly nodes: number[];
  readonly columns: bigint[];
}

/** In reading order, which is also the best order for tiles in memory. */
export function* blocksOfTree(tree: Quadtree): Generator<Block> {
  const corner = -halfSide(tree.level - LEAF_LEVEL);
  const pending: Strip[] = [{ level: tree.level, row: 0n, nodes: [tree.root], columns: [0n] }];
  for (let strip = pending.pop(); strip; strip = pending.pop()) {
    const { level, row, nodes, columns } = strip;
    if (level === LEAF_LEVEL) {
      for (let i = 0; i < nodes.length; i++) {
        yield { column: corner + columns[i], row: corner + row, rows: tree.rows(nodes[i]) };
      }
      continue;
    }
    for (const south of [1, 0]) {
      const half: Strip = { level: level - 1, row: 2n * row + BigInt(south), nodes: [], columns: [] };
      for (let i = 0; i < 2 * nodes.length; i++) {
        const child = tree.child(nodes[i >> 1], 2 * south + (i & 1));
        if (child === EMPTY) continue;
        half.nodes.push(child);
        half.columns.push(2n * columns[i >> 1] + (i & 1 ? 1n : 0n));
      }
      if (half.nodes.length > 0) pending.push(half);
    }
  }
}

export function blocksOfCells(cells: Cells): Generator<Block> {
  return blocksOfTree({
    root: cells.root,
    level: cells.level,
    child: (node, quadrant) => childOf(cells, node, quadrant),
    rows: (leaf) => cells.leaves.subarray(leaf * LEAF_SIDE, (leaf + 1) * LEAF_SIDE),
  });
}
