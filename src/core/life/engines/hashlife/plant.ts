// Builds trees in the kernel's memory.
import { childOf, EMPTY, LEAF_LEVEL, LEAF_SIDE, NODE_WORDS, type Cells } from '../../cells/tree';
import type { TileGrid } from '../tiles/TileGrid';
import { rowsView } from '../wasm/instantiate';
import { BLOCK_COST, countInSlices, inSlices, type Job } from '../work';
import type { Tree } from './Forest';
import type { NodeMemory } from './NodeMemory';

/** A leaf of `Cells` is a node with four leaves of the kernel's. */
const SLOTS_PER_BLOCK = 5;

/** The most that a tree takes if it has this many different blocks, and twice as many nodes above them. */
export function slotsFor(blocks: number, nodes = 2 * blocks): number {
  return blocks * SLOTS_PER_BLOCK + nodes;
}

export function* plantCells(memory: NodeMemory, cells: Cells): Job<Tree> {
  const { kernel } = memory;
  const rows = rowsView(kernel);
  const leaves = new Int32Array(cells.leaves.length / LEAF_SIDE);
  yield* countInSlices(1, leaves.length, BLOCK_COST, (leaf) => {
    memory.demand(SLOTS_PER_BLOCK);
    rows().set(cells.leaves.subarray(leaf * LEAF_SIDE, (leaf + 1) * LEAF_SIDE));
    leaves[leaf] = kernel.nodeOfRows();
  });
  const nodes = new Int32Array(cells.root + 1);
  yield* countInSlices(1, nodes.length, BLOCK_COST / 4, (node) => {
    memory.demand(1);
    const copies = cells.nodes[node * NODE_WORDS] === LEAF_LEVEL + 1 ? leaves : nodes;
    const part = (quadrant: number): number => copies[childOf(cells, node, quadrant)];
    nodes[node] = kernel.nodeOf(part(0), part(1), part(2), part(3));
  });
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
export function* plantTiles(memory: NodeMemory, grid: TileGrid): Job<Tree> {
  const { kernel } = memory;
  const view = rowsView(kernel);
  let layer = new Layer();
  const [firstColumn, firstRow] = [grid.origin.x >> 5n, grid.origin.y >> 5n];
  yield* grid.forEachBlock(BLOCK_COST, (column, row, rows) => {
    memory.demand(SLOTS_PER_BLOCK);
    view().set(rows);
    layer.add(firstColumn + BigInt(column), firstRow + BigInt(row), kernel.nodeOfRows());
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
