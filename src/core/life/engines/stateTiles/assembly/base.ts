// The two-state rule that a family is built on, for 16 squares at once, with byte shuffles for its tables.
import { CORNER } from './area';
import { GENERATIONS, INVESTIGATOR, ONES, SEES_NE_SW, SEES_NW_SE } from './families';
import { STRIDE } from './layout';
import { isZero } from './vectors';

/** `x` and `y` are 0 to 2, so the squares themselves are at 1, 1. */
function signals(at: usize, x: u32, y: u32): v128 {
  return v128.load(at + CORNER + y * STRIDE + x);
}

/** 1 or 0. `liveBit` is the bit of a signal that means alive. */
function live(at: usize, x: u32, y: u32, liveBit: v128, kernel: u32): v128 {
  const all = inline.always(signals(at, x, y));
  if (kernel == GENERATIONS) return all;
  return kernel == INVESTIGATOR ? i8x16.min_u(v128.and(all, liveBit), v128.load(ONES)) : v128.and(all, liveBit);
}

/** Three squares side by side: how many are alive, or else which, as bits 0 to 2. */
function rowOf(at: usize, y: u32, liveBit: v128, kernel: u32, counted: bool): v128 {
  let row = inline.always(live(at, 2, y, liveBit, kernel));
  row = i8x16.add(counted ? row : i8x16.add(row, row), inline.always(live(at, 1, y, liveBit, kernel)));
  return i8x16.add(counted ? row : i8x16.add(row, row), inline.always(live(at, 0, y, liveBit, kernel)));
}

/** All bits for each square that the rule leaves dead. `stateTiles/loadRule.ts` describes the two kinds of `table`. */
export function staysDead(at: usize, table: usize, liveBit: v128, kernel: u32, counted: bool): v128 {
  const above = inline.always(rowOf(at, 0, liveBit, kernel, counted));
  const level = inline.always(rowOf(at, 1, liveBit, kernel, counted));
  const below = inline.always(rowOf(at, 2, liveBit, kernel, counted));
  if (counted) {
    const outcomes = i8x16.swizzle(v128.load(table), i8x16.add(i8x16.add(above, below), level));
    return isZero(v128.and(outcomes, i8x16.add(inline.always(live(at, 1, 1, liveBit, kernel)), v128.load(ONES))));
  }
  // A shuffle gives 0 for an index beyond its 16 bytes, so only one of the four answers.
  const index = v128.or(above, i16x8.shl(level, 3));
  const first = i8x16.swizzle(v128.load(table), index);
  const second = i8x16.swizzle(v128.load(table, 16), v128.xor(index, i8x16.splat(16)));
  const third = i8x16.swizzle(v128.load(table, 32), v128.xor(index, i8x16.splat(32)));
  const fourth = i8x16.swizzle(v128.load(table, 48), v128.xor(index, i8x16.splat(48)));
  const bit = i8x16.swizzle(i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0), below);
  return isZero(v128.and(v128.or(v128.or(first, second), v128.or(third, fourth)), bit));
}

function pair(at: usize, x: u32, y: u32): v128 {
  return v128.or(inline.always(signals(at, x, y)), inline.always(signals(at, 2 - x, 2 - y)));
}

/** The signals that any neighbour gives. */
export function signalsAround(at: usize): v128 {
  const falling = v128.and(inline.always(pair(at, 0, 0)), v128.load(SEES_NW_SE));
  const rising = v128.and(inline.always(pair(at, 2, 0)), v128.load(SEES_NE_SW));
  return v128.or(v128.or(inline.always(pair(at, 1, 0)), inline.always(pair(at, 0, 1))), v128.or(falling, rising));
}
