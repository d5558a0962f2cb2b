// The exports of the module, which `stateHashlife/wasmExports.ts` declares for TypeScript.
import { nodeOf, setAside } from '../../hashlife/assembly/store';
import { SQUARES, TREE } from './areas';
import { LEAF_LEVEL, leafOfSquares, useTree } from './leaves';

export * from '../../hashlife/assembly/shared';
export { SQUARES, TREE } from './areas';
export { oddPopulation, readSquares } from './read';

/** Call this before the first `resize`. */
export function reserveTree(entries: u32): void {
  setAside(<u32>(TREE - SQUARES) + 4 * entries);
}

/** Call this once the entries of a `DecisionTree` are in `TREE`. */
export function startTree(entries: u32, root: u32, neighbours: u32, centreFirst: bool): void {
  for (let at: usize = 0; at < 4 * entries; at += 4) store<u32>(at, 4 * load<u32>(at, TREE), TREE);
  useTree(4 * root, neighbours, centreFirst);
}

function nodeAt(at: usize, level: u32): u32 {
  if (level == LEAF_LEVEL) {
    return leafOfSquares(i32x4(load<u32>(at), load<u32>(at, 32), load<u32>(at, 64), load<u32>(at, 96)));
  }
  const half: usize = 1 << (level - 1);
  const below = at + 32 * half;
  level--;
  return nodeOf(nodeAt(at, level), nodeAt(at + half, level), nodeAt(below, level), nodeAt(below + half, level));
}

/** The node for the 32 x 32 squares in `SQUARES`. It takes up to 85 slots. */
export function nodeOfSquares(): u32 {
  return nodeAt(SQUARES, 5);
}

/** The highest in `SQUARES`. */
export function highestState(): u32 {
  let highest: u8 = 0;
  for (let square: usize = 0; square < 1024; square++) highest = max(highest, load<u8>(square, SQUARES));
  return highest;
}
