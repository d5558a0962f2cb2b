import { packPlanes } from '../../cells/states';
import { type Cells, LEAF_LEVEL, LEAF_SIDE, type Quadtree } from '../../cells/tree';
import { TreeStore } from '../../cells/TreeStore';
import type { StateMap, Viewport } from '../../geometry/viewport';
import { type Tree, TreeReader } from '../hashlife/TreeReader';
import type { Pausable } from '../work';
import { squaresView, type StateHashLifeExports } from './wasmExports';

/** Reads the states too. */
export class StateTreeReader extends TreeReader<StateHashLifeExports> {
  private readonly squares: () => Uint8Array;
  private readonly planes: Uint32Array;

  /** `depth` is the number of planes that the rule's states need. */
  constructor(
    wasm: StateHashLifeExports,
    private readonly depth: number,
  ) {
    super(wasm);
    this.squares = squaresView(wasm);
    this.planes = new Uint32Array(depth * LEAF_SIDE);
  }

  override quadtree(tree: Tree): Quadtree {
    return { ...super.quadtree(tree), planes: (leaf) => this.readPlanes(leaf) };
  }

  override cells(tree: Tree): Pausable<Cells> {
    return this.copy(tree, new TreeStore(this.depth), (leaf) => this.readPlanes(leaf));
  }

  oddPopulation(tree: Tree): bigint {
    return this.addUp(tree, (node, level) => this.wasm.oddPopulation(node, level));
  }

  drawStates(tree: Tree, viewport: Viewport): StateMap {
    const { columns, rows, scale } = viewport;
    const states = new Uint8Array(columns * rows);
    this.copyBlocks(tree, viewport, this.squares(), states, (node, level) => this.wasm.readSquares(node, level, scale));
    return states;
  }

  private readPlanes(leaf: number): Uint32Array {
    this.wasm.readSquares(leaf, LEAF_LEVEL, 0);
    packPlanes(this.squares(), this.planes);
    return this.planes;
  }
}
