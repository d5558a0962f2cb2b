// Why long ranges are fast. A square's count is never added up neighbour by neighbour. Running sums along the rows turn
// each run of the neighbourhood into a difference of two entries, and where the ends of those runs line up, running
// sums along that line do the same again. So at any range a square takes 4 look-ups, a diamond 8 and the Gaussian 9, and
// only a circle takes more as it grows. Sums may overflow, since the differences still come out right. A lane then needs
// only the bits of the largest count, and one vector operation serves 16, 8 or 4 squares.
//
// The cells are kept as in `StateTiles`: in tiles of 32 x 32 bytes, which exist only near cells and hold two generations.
// A change from two generations ago wakes the squares within reach of it, and nothing else is computed. What is awake
// is gathered by blocks that are several times as wide as the range, so that many tiles share one window of sums.
// At a long range, the parts of a block that are too far from enough cells for a birth are cut off first.
import type { Quadtree } from '../../cells/tree';
import { isBounded, isPlainBoard } from '../../geometry/board';
import { PLAIN_BOARDS_ONLY } from '../../rules/range/boardForRangeRule';
import type { RangeRule } from '../../rules/range/rangeRule';
import { refuserFor } from '../../rules/rule';
import { MemoryCapError } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { ByteTiles } from '../stateTiles/ByteTiles';
import { StateGrid } from '../stateTiles/StateGrid';
import { memoryBytes } from '../wasm/instantiate';
import { type Pausable, SLICE } from '../work';
import { loadPlan } from './loadPlan';
import { planFor } from './plan';
import { instantiateRanges } from './wasmExports';

export class Ranges extends ByteTiles {
  static *of(tree: Quadtree, setup: EngineSetup<RangeRule>): Pausable<Ranges> {
    const { rule, board, generation, maxMemoryMb } = setup;
    if (!isPlainBoard(board)) refuserFor(rule.name)(PLAIN_BOARDS_ONLY);
    const plan = planFor(rule);
    yield SLICE;
    const wasm = instantiateRanges();
    loadPlan(wasm, rule, plan, generation);
    const { width, height } = isBounded(board) ? board : { width: 0, height: 0 };
    if (!wasm.open(width, height, board.edges === 'wrap', Math.max(...plan.slots) + 1, memoryBytes(maxMemoryMb)))
      throw new MemoryCapError(maxMemoryMb);
    return new Ranges(yield* StateGrid.of(wasm, tree, setup), setup);
  }
}
