// Builds trees in the kernel's memory.
import type { Block } from '../blocks';
import { childOf, EMPTY, LEAF_LEVEL, LEAF_SIDE, NODE_WORDS, type Cells } from '../../cells/tree';
import { BLOCK_COST, inSlices, type Job } from '../Engine';
import { rowsView } from '../wasm/instantiate';
import type { Tree } from './Forest';
import type { NodeMemory } from './NodeMemory';

/** A leaf of `Cells` is a node with four leaves of the kernel's. */
const SLOTS_PER_BLOCK = 5;

/** The most that a tree takes if it has this many different blocks, and twice as many nodes above them. */
export function slotsFor(blocks: number, nodes = 2 * blocks): number {
  return blocks * SLOTS_PER_BLOCK + nodes;
}

export function plantCells(memory: NodeMemory, cells: Cells): Tree {
  const { kernel } = memory;
  const rows = rowsView(kernel);
  const leaves = new Int32Array(cells.leaves.length / LEAF_SIDE).map((_, leaf) => {
    memory.demand(SLOTS_PER_BLOCK);
    rows().set(cells.leaves.subarray(leaf * LEAF_SIDE, (leaf + 1) * LEAF_SIDE));
    return kernel.nodeOfRows();
  });
  const nodes = new Int32Array(cells.root + 1);
  for (let node = 1; node < nodes.length; node++) {
    memory.demand(1);
    const copies = cells.nodes[node * NODE_WORDS] === LEAF_LEVEL + 1 ? leaves : nodes;
    const part = (quadrant: number): number => copies[childOf(cells, node, quadrant)];
    nodes[node] = kernel.nodeOf(part(0), part(1), part(2), part(3));
  }
  return { root: nodes[cells.root], level: cells.level };
}

/** The nodes of one level, by row and then by column. */
class Layer {
  private readonly rows = new Map<bigint, Map<bigint, number>>();
  size = 0;

  at(column: bigint, row: bigint): number {
    return this.rows.get(row)?.get(column) ?? EMPTY;
  }

  add(column: bigint, row: bigint, node: number): void {
    this.rows.set(row, (this.rows.get(row) ?? new Map<bigint, number>()).set(column, node));
    this.size++;
  }

  *places(): Generator<[column: bigint, row: bigint]> {
    for (const [row, nodes] of this.rows) for (const column of nodes.keys()) yield [column, row];
  }
}

/** Joins the blocks four by four, a level at a time, until all that is left lies round 0,0. */
export function* plantBlocks(memory: NodeMemory, blocks: Iterable<Block>): Job<Tree> {
  const { kernel } = memory;
  const view = rowsView(kernel);
  let layer = new Layer();
  yield* inSlices(blocks, BLOCK_COST, ({ column, row, rows }) => {
    memory.demand(SLOTS_PER_BLOCK);
    view().set(rows);
    layer.add(column, row, kernel.nodeOfRows());
  });
  const square = (left: bigint, top: bigint): [number, number, number, number] => [
    layer.at(left, top),
    layer.at(left + 1n, top),
    layer.at(left, top + 1n),
    layer.at(left + 1n, top + 1n),
  ];
  const join = (left: bigint, top: bigint): number => {
    memory.demand(1);
    return kernel.nodeOf(...square(left, top));
  };
  let level = LEAF_LEVEL + 1;
  for (; square(-1n, -1n).filter(Boolean).length < layer.size; level++) {
    const parents = new Layer();
    yield* inSlices(layer.places(), BLOCK_COST / 2, ([column, row]) => {
      if (parents.at(column >> 1n, row >> 1n) === EMPTY)
        parents.add(column >> 1n, row >> 1n, join(column & -2n, row & -2n));
    });
    layer = parents;
  }
  return { root: join(-1n, -1n), level };
}
