// Why these tiles are fast. The board is cut into tiles of 32 x 32 squares, a byte a square, and only those near cells
// exist. As in `Tiles`, a tile keeps two generations and the new one overwrites the older, so a square needs computing
// only if something beside it differs from two generations ago. A byte costs more than a bit does, so that is tracked
// for each square: a change marks the squares that see it as due, and a tile with none sleeps. Trails, wires and dead
// loops cost nothing, and a lone glider costs a few rows.
//
// Generations, History, Super and Investigator take half a row, 16 squares, in each vector operation. Every table that
// they need is small enough for byte shuffles, the 512 bits of a Hensel or MAP rule included.
//
// A decision tree would take five or nine lookups a square. Its levels are merged into a few stages, and for a small
// rule into one. Vectors work out the stages' keys, and only the lookups are left to do for each due square.
//
// No kernel knows of edges. The squares just outside the board are stored like any others, and a square that changes on
// an edge is copied to those that stand for it. So every shape of board costs the same, and its size costs nothing.
import type { Quadtree } from '../../cells/tree';
import { isBounded } from '../../geometry/board';
import type { NearRule } from '../../rules/rule';
import { MemoryCapError } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { memoryBytes } from '../wasm/instantiate';
import type { Pausable } from '../work';
import { ByteTiles } from './ByteTiles';
import { bytesForRule, loadRule } from './loadRule';
import { seamFields, seamsOf } from './seams';
import { StateGrid } from './StateGrid';
import { instantiateStateTiles } from './wasmExports';

export class StateTiles extends ByteTiles {
  static *of(tree: Quadtree, setup: EngineSetup<NearRule>): Pausable<StateTiles> {
    const { rule, board, generation, maxMemoryMb } = setup;
    const { width, height } = isBounded(board) ? board : { width: 0, height: 0 };
    const ruleBytes = yield* bytesForRule(rule);
    const wasm = instantiateStateTiles();
    const seams = seamsOf(board);
    if (!wasm.open(width, height, seams.length, ruleBytes, memoryBytes(maxMemoryMb)))
      throw new MemoryCapError(maxMemoryMb);
    new BigInt64Array(wasm.memory.buffer, wasm.SEAMS.value).set(seams.flatMap(seamFields));
    yield* loadRule(wasm, rule, generation);
    return new StateTiles(yield* StateGrid.of(wasm, tree, setup), setup);
  }
}
