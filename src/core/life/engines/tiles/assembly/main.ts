// The exports of the tiles module, which `tiles/wasmExports.ts` declares for TypeScript.
import { setBoard } from './board';
import { resetClock } from './clock';
import { resetIslands } from './island';
import { resetNovelty } from './novelty';
import { noteMade, resetOrder } from './order';
import { makeTile, openPool } from './pool';
import { resetRun, seed } from './run';
import { resetSurvey } from './survey';
import { addressOf, rowOffset, ROWS, WORK_TILE } from './tile';
import { resetWaiting } from './wake';

export { budget, setGateCount } from '../../wasm/assembly/budget';
export { setViewport } from '../../wasm/assembly/viewport';
export { flip, phase } from './clock';
export { draw, drawCounts } from './draw';
export { debt } from './island';
export { tileAt } from './lookup';
export { novelty, watchNovelty } from './novelty';
export { awake, awakeNext, BYTES_PER_TILE, outOfMemory, tileEnd } from './pool';
export { checksum, columnOf, findBounds, population, readRows, rowOf } from './read';
export { cursor, lastComputed, run, settled } from './run';
export { closeRound, computeShare, joinRound, lookAhead, openRound, takeBack } from './share';
export { FIRST_TILE, ROWS } from './tile';
export { addWaiting, takeWaiting } from './wake';

/** Starts an empty board, whatever the instance held before. Returns whether there is room for `tiles` tiles. */
export function open(width: u32, height: u32, wraps: bool, maxBytes: f64, tiles: u32): bool {
  resetClock();
  resetRun();
  resetIslands();
  resetSurvey();
  resetWaiting();
  resetOrder();
  resetNovelty();
  const hasRoom = openPool(maxBytes, tiles);
  setBoard(width, height, wraps);
  return hasRoom;
}

/** Makes one of those tiles, from the cells in `ROWS`. */
export function addTile(column: f64, row: f64): void {
  const buffer = addressOf(WORK_TILE);
  for (let y: u32 = 0; y < 32; y++) store<u32>(buffer + rowOffset(y), load<u32>(ROWS + y * 4));
  seed(makeTile(<i64>column, <i64>row), buffer);
  noteMade();
}
