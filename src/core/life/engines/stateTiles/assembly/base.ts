// The two-state rule that a family is built on, for 16 squares at once, with byte shuffles for its tables.
import { AT_E, AT_N, AT_NE, AT_NW, AT_S, AT_SE, AT_SW, AT_W } from './area';
import { GENERATIONS, INVESTIGATOR, ONES, SEES_NE_SW, SEES_NW_SE } from './families';
import { AREA } from './layout';
import { isZero } from './vectors';

/** 1 or 0. `liveBit` is the bit of a signal that means alive. */
function live(signals: v128, liveBit: v128, kernel: u32): v128 {
  if (kernel == GENERATIONS) return signals;
  const bit = v128.and(signals, liveBit);
  return kernel == INVESTIGATOR ? i8x16.min_u(bit, v128.load(ONES)) : bit;
}

/** Three squares side by side: how many are alive, or else which, as bits 0 to 2. */
function rowOf(west: v128, middle: v128, east: v128, liveBit: v128, kernel: u32, counted: bool): v128 {
  let row = inline.always(live(east, liveBit, kernel));
  row = i8x16.add(counted ? row : i8x16.add(row, row), inline.always(live(middle, liveBit, kernel)));
  return i8x16.add(counted ? row : i8x16.add(row, row), inline.always(live(west, liveBit, kernel)));
}

/** All bits for each square that the rule leaves dead. `stateTiles/loadRule.ts` describes the two kinds of `table`. */
// prettier-ignore
export function staysDead(at: usize, table: usize, liveBit: v128, kernel: u32, counted: bool): v128 {
  const north = v128.load(at, AT_N), centre = v128.load(at, AREA), south = v128.load(at, AT_S);
  const above = inline.always(rowOf(v128.load(at, AT_NW), north, v128.load(at, AT_NE), liveBit, kernel, counted));
  const level = inline.always(rowOf(v128.load(at, AT_W), centre, v128.load(at, AT_E), liveBit, kernel, counted));
  const below = inline.always(rowOf(v128.load(at, AT_SW), south, v128.load(at, AT_SE), liveBit, kernel, counted));
  if (counted) {
    const outcomes = i8x16.swizzle(v128.load(table), i8x16.add(i8x16.add(above, below), level));
    return isZero(v128.and(outcomes, i8x16.add(inline.always(live(centre, liveBit, kernel)), v128.load(ONES))));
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

/** The signals that any neighbour gives. */
export function signalsAround(at: usize): v128 {
  const upright = v128.or(v128.load(at, AT_N), v128.load(at, AT_S));
  const level = v128.or(v128.load(at, AT_W), v128.load(at, AT_E));
  const falling = v128.and(v128.or(v128.load(at, AT_NW), v128.load(at, AT_SE)), v128.load(SEES_NW_SE));
  const rising = v128.and(v128.or(v128.load(at, AT_NE), v128.load(at, AT_SW)), v128.load(SEES_NE_SW));
  return v128.or(v128.or(upright, level), v128.or(falling, rising));
}
