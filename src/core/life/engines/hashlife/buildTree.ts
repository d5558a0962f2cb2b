// Builds trees in the WebAssembly module's memory.
import { childOf, EMPTY, LEAF_LEVEL, LEAF_SIDE, NODE_WORDS, type Cells } from '../../cells/tree';
import type { TileGrid } from '../tiles/TileGrid';
import { rowsView } from '../wasm/instantiate';
import { countInSlices, inSlices, TILE_COST, type Pausable } from '../work';
import type { NodeMemory } from './NodeMemory';
import type { Tree } from './TreeReader';

/** A leaf of `Cells` is a node with four leaves of the module's. */
const SLOTS_PER_TILE = 5;

/** The most that a tree takes if it has this many different tiles, and twice as many nodes above them. */
export function slotsFor(tiles: number, nodes = 2 * tiles): number {
  return tiles * SLOTS_PER_TILE + nodes;
}

export function* treeOfCells(memory: NodeMemory, cells: Cells): Pausable<Tree> {
  const { wasm } = memory;
  const rows = rowsView(wasm);
  const leaves = new Int32Array(cells.leaves.length / LEAF_SIDE);
  yield* countInSlices(1, leaves.length, TILE_COST, (leaf) => {
    memory.demand(SLOTS_PER_TILE);
    rows().set(cells.leaves.subarray(leaf * LEAF_SIDE, (leaf + 1) * LEAF_SIDE));
    leaves[leaf] = wasm.nodeOfRows();
  });
  const nodes = new Int32Array(cells.root + 1);
  yield* countInSlices(1, nodes.length, TILE_COST / 4, (node) => {
    memory.demand(1);
    const copies = cells.nodes[node * NODE_WORDS] === LEAF_LEVEL + 1 ? leaves : nodes;
    const part = (quadrant: number): number => copies[childOf(cells, node, quadrant)];
    nodes[node] = wasm.nodeOf(part(0), part(1), part(2), part(3));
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

/** Joins the tiles four by four, a level at a time, until all that is left lies round 0,0. */
export function* treeOfTiles(memory: NodeMemory, grid: TileGrid): Pausable<Tree> {
  const { wasm } = memory;
  const view = rowsView(wasm);
  let layer = new Layer();
  const [firstColumn, firstRow] = [grid.origin.x >> 5n, grid.origin.y >> 5n];
  yield* grid.forEachTile(TILE_COST, (column, row, rows) => {
    memory.demand(SLOTS_PER_TILE);
    view().set(rows);
    layer.add(firstColumn + BigInt(column), firstRow + BigInt(row), wasm.nodeOfRows());
  });
  const square = (left: bigint, top: bigint): [number, number, number, number] => [
    layer.at(left, top),
    layer.at(left + 1n, top),
    layer.at(left, top + 1n),
    layer.at(left + 1n, top + 1n),
  ];
  const join = (left: bigint, top: bigint): number => {
    memory.demand(1);
    return wasm.nodeOf(...square(left, top));
  };
  let level = LEAF_LEVEL + 1;
  for (; square(-1n, -1n).filter(Boolean).length < layer.size; level++) {
    const parents = new Layer();
    yield* inSlices(layer.places(), TILE_COST / 2, ([column, row]) => {
      if (parents.at(column >> 1n, row >> 1n) === EMPTY)
        parents.add(column >> 1n, row >> 1n, join(column & -2n, row & -2n));
    });
    layer = parents;
  }
  return { root: join(-1n, -1n), level };
}
