// Picks the rectangle that is computed next.
import { COLUMN, ROW } from '../../stateTiles/assembly/layout';
import { tileAt } from '../../stateTiles/assembly/pool';
import { blockSide, reachX, reachY, windowSide } from './plan';
import { trim } from './trim';
import { AWAKE_PART } from './wake';

/** It is whole vectors wide. It has no rows if nothing was left to compute. */
export let left: i64 = 0;
export let top: i64 = 0;
export let columns: i32 = 0;
export let rows: i32 = 0;

// A box, here, is the left and the top negated, and then the right and the bottom, so that the greater makes a union.

function isAwake(block: usize, phase: u32): bool {
  if (block == 0 || load<u64>(block + phase, AWAKE_PART) == 0) return false;
  if (windowSide > blockSide) trim(block, phase);
  return load<u64>(block + phase, AWAKE_PART) != 0;
}

/** The awake part, widened to whole vectors, of a block whose corner is at `x`, `y`. */
function boxOf(block: usize, phase: u32, x: i32, y: i32): v128 {
  const part = i32x4.add(v128.load16x4_u(block + phase, AWAKE_PART), i32x4(15, 0, 15, 0));
  return i32x4.add(v128.and(part, i32x4(~15, -1, ~15, -1)), i32x4(-blockSide - x, -blockSide - y, x, y));
}

function widthOf(box: v128): i32 {
  return i32x4.extract_lane(box, 0) + i32x4.extract_lane(box, 2);
}

function heightOf(box: v128): i32 {
  return i32x4.extract_lane(box, 1) + i32x4.extract_lane(box, 3);
}

function windowArea(box: v128): i32 {
  return (widthOf(box) + 2 * reachX) * (heightOf(box) + 2 * reachY);
}

function putToSleep(block: usize, phase: u32): void {
  v128.store(block + phase, i64x2.splat(0), AWAKE_PART);
}

/** Takes over from the blocks around, wherever one window is smaller than two. */
function joined(block: usize, phase: u32, box: v128): v128 {
  for (let place = 0; place < 9; place++) {
    const x = ((place % 3) - 1) * blockSide;
    const y = (place / 3 - 1) * blockSide;
    const other = tileAt(load<i64>(block, COLUMN) + (x >> 5), load<i64>(block, ROW) + (y >> 5));
    if (other == block || !isAwake(other, phase)) continue;
    const added = boxOf(other, phase, x, y);
    const union = i32x4.max_s(box, added);
    if (max(widthOf(union), heightOf(union)) > windowSide || windowArea(union) > windowArea(box) + windowArea(added))
      continue;
    box = union;
    putToSleep(other, phase);
  }
  return box;
}

export function takeBlock(block: usize, phase: u32): void {
  rows = 0;
  if (isAwake(block, phase)) {
    let box = boxOf(block, phase, 0, 0);
    if (windowSide > blockSide) box = joined(block, phase, box);
    left = (load<i64>(block, COLUMN) << 5) - i32x4.extract_lane(box, 0);
    top = (load<i64>(block, ROW) << 5) - i32x4.extract_lane(box, 1);
    columns = widthOf(box);
    rows = heightOf(box);
  }
  putToSleep(block, phase);
}
