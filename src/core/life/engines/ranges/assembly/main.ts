// The exports of the module, which `ranges/wasmExports.ts` declares for TypeScript. The tiles are the state tiles'.
import { isOnBoard, setSize } from '../../stateTiles/assembly/board';
import { HALF, HEIGHT, WIDTH } from '../../stateTiles/assembly/layout';
import { statesOfPart } from '../../stateTiles/assembly/load';
import { makeRoom, needTile, openPool } from '../../stateTiles/assembly/pool';
import { bytesOfBits, lowBits } from '../../stateTiles/assembly/vectors';
import { allow } from '../../wasm/assembly/budget';
import { setWraps } from './board';
import { planEnd } from './plan';
import { wakeAround } from './wake';
import { placeWindow } from './window';

export { setViewport } from '../../wasm/assembly/viewport';
export { draw, drawCounts, packBits, packStates } from '../../stateTiles/assembly/draw';
export { ROWS, TILE_BYTES } from '../../stateTiles/assembly/layout';
export { highestState } from '../../stateTiles/assembly/load';
export { firstTile, outOfMemory, tileAt, tileEnd, tileNumbered, tilesInUse } from '../../stateTiles/assembly/pool';
export { checksum, columnOf, readPlanes, rowOf, survey } from '../../stateTiles/assembly/read';
export { flip } from '../../stateTiles/assembly/run';
export { budget } from '../../wasm/assembly/budget';
export { addEntry, addValue, INTERVALS, reserveVerdicts, setRule, setSides, TABLES, TAPS } from './plan';
export { midway, run, settled } from './run';

/** A change in one tile wakes at most 4 x 4 blocks, even across the edges of a torus. */
const SPARE_TILES: u32 = 17;

/** Comes after the rule. Returns whether there is room for a window of `slots` tables, and for tiles after it. */
export function open(width: u32, height: u32, wraps: bool, slots: u32, maxBytes: f64): bool {
  setSize(width, height);
  setWraps(wraps);
  return openPool(placeWindow(planEnd, slots), maxBytes, SPARE_TILES);
}

/** Fills a tile from the planes in `ROWS`, but for what is off the board. Returns whether there was memory for it. */
export function addTile(column: f64, row: f64, depth: u32): bool {
  if (!isOnBoard(<i64>column, <i64>row)) return true;
  allow(i32.MAX_VALUE);
  if (!makeRoom()) return false;
  const tile = needTile(<i64>column, <i64>row);
  const columns = load<u8>(tile, WIDTH);
  const rows: u32 = load<u8>(tile, HEIGHT);
  for (let part: u32 = 0; part < 2 * rows; part++) {
    const onBoard = bytesOfBits(lowBits(columns) >> (16 * (part & 1)));
    v128.store(tile + 16 * part, v128.and(statesOfPart(part, depth), onBoard));
  }
  const x = (<i64>column) << 5;
  const y = (<i64>row) << 5;
  // The cells follow from no earlier generation, so the second step must write over them, whatever the first one does.
  wakeAround(0, x, y, x + columns, y + rows);
  wakeAround(HALF, x, y, x + columns, y + rows);
  return true;
}
