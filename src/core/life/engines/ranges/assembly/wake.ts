// Lists the blocks that each phase has to compute, with a rectangle round all that is awake in each.
import { height, width } from '../../stateTiles/assembly/board';
import { DUE } from '../../stateTiles/assembly/layout';
import { needTile } from '../../stateTiles/assembly/pool';
import { wake } from '../../stateTiles/assembly/wake';
import { wrapped, wraps } from './board';
import { blockSide, reachX, reachY } from './plan';

/**
 * A block's top left tile stands for it, and has four u16 here: how far the rectangle's left, top, right and bottom are
 * from the opposite edges of the block. So the greater of each makes a union, and all are 0 in a block that is asleep.
 */
export const AWAKE_PART: u32 = DUE;
/** Set once `trim` has been over it. */
export const TRIMMED: u32 = DUE + 8;

function wakeInBlock(phase: u32, x: i64, y: i64, part: v128): void {
  const block = needTile(x >> 5, y >> 5);
  const address = block + phase + AWAKE_PART;
  wake(block, phase);
  v128.store64_lane(address, i16x8.max_u(v128.load64_zero(address), part), 0);
}

/** How many squares, from one on the board, lie in a block before it or the board ends. */
function stretchInBlock(at: i64, side: i64): i64 {
  const inBlock = blockSide - (at & (blockSide - 1));
  return wraps ? min(inBlock, side - at) : inBlock;
}

/** Wakes all within reach of a rectangle that has changed. Its right and bottom lie just outside it. */
export function wakeAround(phase: u32, left: i64, top: i64, right: i64, bottom: i64): void {
  left -= reachX;
  top -= reachY;
  right += reachX;
  bottom += reachY;
  if (wraps) {
    right = min(right, left + width);
    bottom = min(bottom, top + height);
  } else if (width != 0) {
    left = max(left, 0);
    top = max(top, 0);
    right = min(right, width);
    bottom = min(bottom, height);
  }
  while (top < bottom) {
    const y = inline.always(wrapped(top, height));
    const rows = <i32>min(stretchInBlock(y, height), bottom - top);
    const down = (<i32>y) & (blockSide - 1);
    for (let from = left; from < right;) {
      const x = inline.always(wrapped(from, width));
      const columns = <i32>min(stretchInBlock(x, width), right - from);
      const across = (<i32>x) & (blockSide - 1);
      const part = i32x4(blockSide - across, blockSide - down, across + columns, down + rows);
      inline.always(wakeInBlock(phase, x - across, y - down, i16x8.narrow_i32x4_u(part, part)));
      from += columns;
    }
    top += rows;
  }
}
