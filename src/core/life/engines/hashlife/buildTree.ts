// Builds trees in the WebAssembly module's memory.
import { type Cells, childOf, depthOf, EMPTY, LEAF_LEVEL, LEAF_SIDE, NODE_WORDS, planesOf } from '../../cells/tree';
import type { TileGrid } from '../tiles/TileGrid';
import { countInSlices, inSlices, type Pausable, TILE_COST } from '../work';
import type { NodeMemory } from './NodeMemory';
import type { Tree } from './TreeReader';

/** How tiles of 32 x 32 squares, which are the leaves of `Cells`, get into a module. */
export interface TileLoader {
  /** The most slots that a tile takes, and the work of adding one. */
  readonly slots: number;
  readonly cost: number;
  /** The node for a tile with these planes. */
  nodeOf(planes: Uint32Array): number;
}

/** The most that a tree takes if it has this many different tiles of `slots` each, and twice as many nodes above them. */
export function slotsFor(slots: number, tiles: number, nodes = 2 * tiles): number {
  return tiles * slots + nodes;
}

export function* treeOfCells(memory: NodeMemory, loader: TileLoader, cells: Cells): Pausable<Tree> {
  const { wasm } = memory;
  const [planes, words] = [planesOf(cells), depthOf(cells) * LEAF_SIDE];
  const leaves = new Int32Array(cells.leaves.length / LEAF_SIDE);
  yield* countInSlices(1, leaves.length, loader.cost, (leaf) => {
    memory.demand(loader.slots);
    leaves[leaf] = loader.nodeOf(planes.subarray(leaf * words, (leaf + 1) * words));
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

export type TileSource = Pick<TileGrid, 'origin' | 'forEachTile'>;

/** Joins the tiles four by four, a level at a time, until all that is left lies round 0,0. */
export function* treeOfTiles(memory: NodeMemory, loader: TileLoader, grid: TileSource): Pausable<Tree> {
  const { wasm } = memory;
  let layer = new Layer();
  const [firstColumn, firstRow] = [grid.origin.x >> 5n, grid.origin.y >> 5n];
  yield* grid.forEachTile(loader.cost, (column, row, planes) => {
    memory.demand(loader.slots);
    layer.add(firstColumn + BigInt(column), firstRow + BigInt(row), loader.nodeOf(planes));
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
