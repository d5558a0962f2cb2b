// Why HashLife is fast. The plane is a quadtree in which equal parts are one node, so a pattern that repeats in space
// is small. Nothing travels faster than a square a generation, so a node 2^k wide decides its own centre for 2^(k-2)
// generations, whatever surrounds it. That result comes from thirteen results of the level below, and is kept in the
// node. A part that recurs, anywhere and at any time, is computed once, and a step can double with each level.
//
// Leaves are 16 x 16, and four of them go through the vector kernel for 8 generations at once: below that size, computing
// is cheaper than looking up. Any number of generations is a sum of steps that are powers of two.
import { type Cells, LEAF_SIDE } from '../../cells/tree';
import type { EngineSetup } from '../Engine';
import type { TileGrid } from '../tiles/TileGrid';
import { rowsView } from '../wasm/instantiate';
import { type Pausable, TILE_COST } from '../work';
import { slotsFor, type TileLoader, treeOfCells, treeOfTiles } from './buildTree';
import { HashEngine } from './HashEngine';
import { NodeMemory } from './NodeMemory';
import { TreeReader } from './TreeReader';
import { type HashLifeExports, instantiateHashLife } from './wasmExports';

/** A tile is a node with four leaves. */
const SLOTS_PER_TILE = 5;

function loaderOf(wasm: HashLifeExports): TileLoader {
  const view = rowsView(wasm);
  const nodeOf = (rows: Uint32Array): number => {
    view().set(rows);
    return wasm.nodeOfRows();
  };
  return { slots: SLOTS_PER_TILE, cost: TILE_COST, nodeOf };
}

/** For two states, on endless boards. */
export class HashLife extends HashEngine {
  static *ofCells(cells: Cells, setup: EngineSetup): Pausable<HashLife> {
    const wasm = instantiateHashLife(setup.rule);
    const memory = new NodeMemory(wasm, setup, slotsFor(SLOTS_PER_TILE, cells.leaves.length / LEAF_SIDE, cells.root));
    const tree = yield* treeOfCells(memory, loaderOf(wasm), cells);
    return new HashLife(setup.generation, tree, memory, new TreeReader(wasm));
  }

  static *ofTiles(grid: TileGrid, setup: EngineSetup): Pausable<HashLife> {
    const wasm = instantiateHashLife(setup.rule);
    const memory = new NodeMemory(wasm, setup, slotsFor(SLOTS_PER_TILE, grid.wasm.tileEnd.value));
    const tree = yield* treeOfTiles(memory, loaderOf(wasm), grid);
    return new HashLife(setup.generation, tree, memory, new TreeReader(wasm));
  }
}
