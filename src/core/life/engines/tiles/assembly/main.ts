// The exports of the tiles module, which `tiles/kernel.ts` declares for TypeScript.
import { setBoard } from './board';
import { noteMade } from './order';
import { makeTile, openPool } from './pool';
import { seed } from './run';
import { addressOf, rowOffset, ROWS, WORK_TILE } from './tile';

export { budget, setGateCount } from '../../wasm/assembly/budget';
export { draw, openBitmap } from './draw';
export { tileAt } from './lookup';
export { novelty, watchNovelty } from './novelty';
export { BYTES_PER_TILE, outOfMemory, tileEnd } from './pool';
export { checksum, columnOf, findBounds, population, readRows, rowOf } from './read';
export { cursor, flip, phase, run, settled } from './run';
export { FIRST_TILE, ROWS } from './tile';

/** Whether there is room for `tiles` tiles. */
export function open(width: u32, height: u32, wraps: bool, maxBytes: f64, tiles: u32): bool {
  setBoard(width, height, wraps);
  return openPool(maxBytes, tiles);
}

/** Makes one of those tiles, from the cells in `ROWS`. */
export function addTile(column: f64, row: f64): void {
  const buffer = addressOf(WORK_TILE);
  for (let y: u32 = 0; y < 32; y++) store<u32>(buffer + rowOffset(y), load<u32>(ROWS + y * 4));
  seed(makeTile(<i64>column, <i64>row), buffer);
  noteMade();
}
