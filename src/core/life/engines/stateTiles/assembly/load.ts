// Puts cells in, before the first run.
import { allow } from '../../wasm/assembly/budget';
import { isOnBoard } from './board';
import { setWritable, writePart } from './kernels';
import { CHANGES, DUE, HALF, HEIGHT, MASK_BYTES, ROWS, WIDTH } from './layout';
import { makeRoom, needTile } from './pool';
import { announceChanges } from './step';
import { bytesOfBits, clear, lowBits } from './vectors';
import { wake } from './wake';

let highest = i64x2.splat(0);

/** The highest state that has been put in. */
export function highestState(): u32 {
  v128.store(ROWS, highest);
  let state: u8 = 0;
  for (let lane: u32 = 0; lane < 16; lane++) state = max(state, load<u8>(lane, ROWS));
  return state;
}

/** Sixteen squares of the planes in `ROWS`. */
export function statesOfPart(part: u32, depth: u32): v128 {
  let states = i64x2.splat(0);
  for (let plane = <i32>depth - 1; plane >= 0; plane--) {
    states = i8x16.sub(i8x16.add(states, states), bytesOfBits(load<u16>(plane * MASK_BYTES + part * 2, ROWS)));
  }
  highest = i8x16.max_u(highest, states);
  return states;
}

/** Fills a tile from the planes in `ROWS`, but for what is off the board. Returns whether there was memory for it. */
export function addTile(column: f64, row: f64, depth: u32): bool {
  if (!isOnBoard(<i64>column, <i64>row)) return true;
  allow(i32.MAX_VALUE);
  if (!makeRoom()) return false;
  const tile = needTile(<i64>column, <i64>row);
  setWritable(lowBits(load<u8>(tile, WIDTH)));
  clear(CHANGES, MASK_BYTES);
  for (let part: u32 = 0; part < 2 * <u32>load<u8>(tile, HEIGHT); part++) {
    writePart(tile, part, statesOfPart(part, depth));
  }
  // The cells follow from no earlier generation, so the second step must write over them, whatever the first one does.
  memory.copy(tile + HALF + DUE, CHANGES, MASK_BYTES);
  wake(tile, HALF);
  announceChanges(tile, 0);
  return true;
}
