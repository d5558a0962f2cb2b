// HashLife for more than two states. The recursion, the store and the collector are those of `hashlife/HashLife.ts`,
// and only the leaves differ. A square takes five or nine lookups in the rule's tree, one after another, where two states
// take a fraction of a vector operation. So remembering pays at a much smaller size: leaves are 4 x 4 squares, a byte each.
import { unpackPlanes } from '../../cells/states';
import { type Cells, depthFor, LEAF_SIDE } from '../../cells/tree';
import { type NearRule, RuleError } from '../../rules/rule';
import { treeOf } from '../../rules/treeOf';
import type { StateReader } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { type TileLoader, type TileSource, treeOfCells, treeOfTiles } from '../hashlife/buildTree';
import { HashEngine } from '../hashlife/HashEngine';
import { NodeMemory } from '../hashlife/NodeMemory';
import type { Tree } from '../hashlife/TreeReader';
import { type Pausable, SLICE, TILE_COST } from '../work';
import { StateTreeReader } from './StateTreeReader';
import { instantiateStateHashLife, squaresView, type StateHashLifeExports } from './wasmExports';

/** A tile has 64 leaves and 21 nodes, though most are usually shared with other tiles. */
const SLOTS_PER_TILE = 85;
const LOADING_COST = 8 * TILE_COST;
const SLOTS_PER_SLICE = Math.ceil(SLICE / LOADING_COST) * SLOTS_PER_TILE;

function loaderOf(wasm: StateHashLifeExports, { name, states }: NearRule): TileLoader {
  const view = squaresView(wasm);
  const nodeOf = (planes: Uint32Array): number => {
    unpackPlanes(planes, 0, planes.length / LEAF_SIDE, view());
    const highest = wasm.highestState();
    if (highest >= states) throw new RuleError(`the rule ${name} has no state ${highest}`);
    return wasm.nodeOfSquares();
  };
  return { slots: SLOTS_PER_TILE, cost: LOADING_COST, nodeOf };
}

/** For any rule within 3 x 3 squares that does not alternate, on endless boards. */
export class StateHashLife extends HashEngine {
  override readonly states: StateReader;

  private constructor(generation: bigint, tree: Tree, memory: NodeMemory, reader: StateTreeReader) {
    super(generation, tree, memory, reader);
    this.states = {
      draw: (viewport) => reader.drawStates(this.tree, viewport),
      oddPopulation: () => reader.oddPopulation(this.tree),
    };
  }

  static ofCells(cells: Cells, setup: EngineSetup<NearRule>): Pausable<StateHashLife> {
    return StateHashLife.load(setup, (memory, loader) => treeOfCells(memory, loader, cells));
  }

  static ofTiles(grid: TileSource, setup: EngineSetup<NearRule>): Pausable<StateHashLife> {
    return StateHashLife.load(setup, (memory, loader) => treeOfTiles(memory, loader, grid));
  }

  private static *load(
    setup: EngineSetup<NearRule>,
    build: (memory: NodeMemory, loader: TileLoader) => Pausable<Tree>,
  ): Pausable<StateHashLife> {
    const { nodes, root, neighbours, centreFirst = false } = treeOf(setup.rule);
    const wasm = instantiateStateHashLife();
    wasm.reserveTree(nodes.length);
    const memory = new NodeMemory(wasm, setup, SLOTS_PER_SLICE);
    new Uint32Array(wasm.memory.buffer, wasm.TREE.value).set(nodes);
    wasm.startTree(nodes.length, root, neighbours, centreFirst);
    const tree = yield* memory.growingFor(build(memory, loaderOf(wasm, setup.rule)), SLOTS_PER_SLICE);
    const reader = new StateTreeReader(wasm, depthFor(setup.rule.states - 1));
    return new StateHashLife(setup.generation, tree, memory, reader);
  }
}
