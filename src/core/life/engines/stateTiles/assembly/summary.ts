// What is known of the squares of one half of a tile. It is worked out when it is asked for, and kept until they change.
import { isWhole } from './board';
import { HEIGHT, LOWEST_STATE, ODD_POPULATION, POPULATION, SQUARES, SUMMED, SCRATCH } from './layout';
import { USED_COLUMNS, USED_ROWS, WIDTH } from './layout';
import { bitsOfBytes, bytesOfBits, lowBits } from './vectors';

/** The tile's squares, or a copy of them without the rim. */
export function squaresOnBoard(tile: usize, phase: u32): usize {
  if (isWhole(tile)) return tile + phase;
  const columns = lowBits(load<u8>(tile, WIDTH));
  for (let square: u32 = 0; square < SQUARES; square += 16) {
    const kept = square >> 5 < <u32>load<u8>(tile, HEIGHT) ? columns >> (square & 16) : 0;
    v128.store(square, v128.and(v128.load(tile + phase + square), bytesOfBits(kept)), SCRATCH);
  }
  return SCRATCH;
}

/** Each state less one, so that 0 becomes the greatest, and the least rank is that of the lowest state but 0. */
export function ranksAt(squares: usize): v128 {
  return i8x16.add(v128.load(squares), i8x16.splat(-1));
}

function sumOfBytes(bytes: v128): u32 {
  const words = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
  const halves = i64x2.extract_lane(words, 0) + i64x2.extract_lane(words, 1);
  return <u32>(halves + (halves >>> 32));
}

function leastByte(bytes: v128): u32 {
  bytes = i8x16.min_u(bytes, i64x2.shuffle(bytes, bytes, 1, 0));
  bytes = i8x16.min_u(bytes, i64x2.shr_u(bytes, 32));
  bytes = i8x16.min_u(bytes, i64x2.shr_u(bytes, 16));
  return i8x16.extract_lane_u(i8x16.min_u(bytes, i64x2.shr_u(bytes, 8)), 0);
}

// prettier-ignore
function summarise(tile: usize, phase: u32): void {
  const squares = squaresOnBoard(tile, phase), ones = i8x16.splat(1), half = tile + phase;
  let cells = i64x2.splat(0), odd = cells, west = cells, east = cells, least = i8x16.splat(-1);
  let rows: u32 = 0;
  for (let y: u32 = 0; y < 32; y++) {
    const row = squares + y * 32, left = v128.load(row), right = v128.load(row, 16);
    cells = i8x16.add(cells, i8x16.add(i8x16.min_u(left, ones), i8x16.min_u(right, ones)));
    odd = i8x16.add(odd, i8x16.add(v128.and(left, ones), v128.and(right, ones)));
    least = i8x16.min_u(least, i8x16.min_u(i8x16.sub(left, ones), i8x16.sub(right, ones)));
    west = v128.or(west, left);
    east = v128.or(east, right);
    rows |= u32(v128.any_true(v128.or(left, right))) << y;
  }
  store<u32>(half, sumOfBytes(cells), POPULATION);
  store<u32>(half, sumOfBytes(odd), ODD_POPULATION);
  store<u8>(half, leastByte(least) + 1, LOWEST_STATE);
  store<u32>(half, bitsOfBytes(west) | (bitsOfBytes(east) << 16), USED_COLUMNS);
  store<u32>(half, rows, USED_ROWS);
  store<bool>(half, true, SUMMED);
}

/** Brings the summary up to date. A free tile is empty. */
export function holdsCells(tile: usize, phase: u32): bool {
  if (!load<bool>(tile + phase, SUMMED)) summarise(tile, phase);
  return load<u32>(tile + phase, POPULATION) != 0;
}
