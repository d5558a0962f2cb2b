// The exports of the module, which `stateTiles/wasmExports.ts` declares for TypeScript.
import { setSize } from './board';
import { setFamily } from './families';
import { TREE } from './layout';
import { openPool } from './pool';
import { setSeamCount } from './seams';
import { setCounted } from './step';
import { setDiagonals } from './wake';

export { budget } from '../../wasm/assembly/budget';
export { setViewport } from '../../wasm/assembly/viewport';
export { draw, drawCounts, packBits, packStates } from './draw';
export { BASE_TABLES, ROWS, SEAMS, TILE_BYTES, TREE } from './layout';
export { addTile, highestState } from './load';
export { firstTile, outOfMemory, tileAt, tileEnd, tileNumbered, tilesInUse } from './pool';
export { checksum, columnOf, readPlanes, rowOf, survey } from './read';
export { flip, midway, run, settled } from './run';
export { stepCountedGenerations, stepCountedHistory } from './step';
export { stepGenerations, stepHistory, stepInvestigator, stepSuper, stepTile } from './step';
export { prepareMoore, prepareVonNeumann } from './keys';
export { lookUpInMany, lookUpInOne, lookUpInThree, lookUpInTwo, setTree } from './tree';

/** Whether there is room for a tree of `treeBytes`, and for tiles after it. */
export function open(width: u32, height: u32, seams: u32, treeBytes: f64, maxBytes: f64): bool {
  setSize(width, height);
  setSeamCount(seams);
  // What changes in a tile, or along its part of a seam, reaches no further than 3 x 3 tiles.
  return openPool(TREE + treeBytes, maxBytes, 9 * (1 + seams));
}

export function setRule(family: u32, states: u32, neighbours: u32, counted: bool): void {
  setFamily(family, states, neighbours);
  setDiagonals(neighbours > 4);
  setCounted(counted);
}
