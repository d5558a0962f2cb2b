// Keeps the rim, which is the squares just outside the board, equal to the squares that they stand for. The rim lies in
// ordinary tiles, so no kernel knows of it. It is never computed, and never read out.
import { spend } from '../../wasm/assembly/budget';
import { CHANGES, COLUMN, MASK_BYTES, RIM_CHANGES, ROW, SEAMS } from './layout';
import { needTile } from './pool';
import { clear } from './vectors';
import { spread } from './wake';

/** The fields of a `Seam`, each an i64. `stateTiles/seams.ts` describes them. */
const X: u32 = 0;
const Y: u32 = 8;
const DOWNWARDS: u32 = 16;
const LENGTH: u32 = 24;
const RIM_X: u32 = 32;
const RIM_Y: u32 = 40;
const RIM_STEP_X: u32 = 48;
const RIM_STEP_Y: u32 = 56;
const SEAM_BYTES: u32 = 64;
const COPYING_COST: i32 = 3;

export let seamCount: u32 = 0;

export function setSeamCount(count: u32): void {
  seamCount = count;
}

function finishRim(rim: usize, phase: u32): void {
  if (rim == 0) return;
  spread(rim, phase, RIM_CHANGES);
  clear(RIM_CHANGES, MASK_BYTES);
  spend(COPYING_COST);
}

function changesInColumn(x: u32): u32 {
  let changes: u32 = 0;
  for (let y: u32 = 0; y < 32; y += 4) {
    changes |= i32x4.bitmask(i32x4.shl(v128.load(y * 4, CHANGES), 31 - x)) << y;
  }
  return changes;
}

function copyAlong(seam: usize, tile: usize, phase: u32): void {
  const downwards = load<bool>(seam, DOWNWARDS);
  const x = load<i64>(seam, X) - (load<i64>(tile, COLUMN) << 5);
  const y = load<i64>(seam, Y) - (load<i64>(tile, ROW) << 5);
  const line = downwards ? x : y;
  const start = downwards ? y : x;
  if (<u64>line >= 32 || start >= 32 || start + load<i64>(seam, LENGTH) <= 0) return;
  let rim: usize = 0;
  let changes = downwards ? changesInColumn(<u32>line) : load<u32>(<u32>line * 4, CHANGES);
  for (; changes != 0; changes &= changes - 1) {
    const along = ctz(changes);
    const steps = <i64>along - start;
    if (<u64>steps >= load<u64>(seam, LENGTH)) continue;
    const rimX = load<i64>(seam, RIM_X) + steps * load<i64>(seam, RIM_STEP_X);
    const rimY = load<i64>(seam, RIM_Y) + steps * load<i64>(seam, RIM_STEP_Y);
    if (rim == 0 || load<i64>(rim, COLUMN) != rimX >> 5 || load<i64>(rim, ROW) != rimY >> 5) {
      finishRim(rim, phase);
      rim = needTile(rimX >> 5, rimY >> 5);
    }
    const column = (<u32>rimX) & 31;
    const row = (<u32>rimY) & 31;
    const square = downwards ? along * 32 + <u32>line : <u32>line * 32 + along;
    store<u8>(rim + phase + row * 32 + column, load<u8>(tile + phase + square));
    store<u32>(row * 4, load<u32>(row * 4, RIM_CHANGES) | (1 << column), RIM_CHANGES);
  }
  finishRim(rim, phase);
}

/** Copies the squares in `CHANGES` to wherever the rim stands for them. */
export function copyToRim(tile: usize, phase: u32): void {
  for (let seam: u32 = 0; seam < seamCount; seam++) copyAlong(SEAMS + seam * SEAM_BYTES, tile, phase);
}
