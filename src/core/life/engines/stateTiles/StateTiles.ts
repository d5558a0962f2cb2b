import type { Quadtree } from '../../cells/tree';
import { isBounded } from '../../geometry/board';
import type { NearRule } from '../../rules/rule';
import { MemoryCapError } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { memoryBytes } from '../wasm/instantiate';
import type { Pausable } from '../work';
import { ByteTiles } from './ByteTiles';
import { loadRule, ruleBytes } from './loadRule';
import { seamFields, seamsOf } from './seams';
import { StateGrid } from './StateGrid';
import { instantiateStateTiles } from './wasmExports';

export class StateTiles extends ByteTiles {
  static *of(tree: Quadtree, setup: EngineSetup<NearRule>): Pausable<StateTiles> {
    const { rule, board, generation, maxMemoryMb } = setup;
    const { width, height } = isBounded(board) ? board : { width: 0, height: 0 };
    const wasm = instantiateStateTiles();
    const seams = seamsOf(board);
    if (!wasm.open(width, height, seams.length, ruleBytes(rule), memoryBytes(maxMemoryMb)))
      throw new MemoryCapError(maxMemoryMb);
    new BigInt64Array(wasm.memory.buffer, wasm.SEAMS.value).set(seams.flatMap(seamFields));
    yield* loadRule(wasm, rule, generation);
    return new StateTiles(yield* StateGrid.of(wasm, tree, setup), setup);
  }
}
