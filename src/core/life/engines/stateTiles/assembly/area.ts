// Copies what the due squares of a tile can see into `AREA`, where every neighbour lies at a fixed distance.
import { DECISION_TREE, GENERATIONS, lookUp, ONES, SIGNALS } from './families';
import { AREA, E, HALF, N, NE, neighbour, NW, S, SE, SQUARES, STRIDE, SW, W } from './layout';

/** Every other bit. */
const LEFT_PARTS: u64 = u64.MAX_VALUE / 3;

/** Where a square of the tile lies, counted from `AREA`. */
export function inArea(square: u32): usize {
  return square + (square & ~31);
}

/** Offsets from there. They are constants so that each becomes part of its load. */
export const AT_NW: u32 = AREA - STRIDE - 1;
export const AT_N: u32 = AREA - STRIDE;
export const AT_NE: u32 = AREA - STRIDE + 1;
export const AT_W: u32 = AREA - 1;
export const AT_E: u32 = AREA + 1;
export const AT_SW: u32 = AREA + STRIDE - 1;
export const AT_S: u32 = AREA + STRIDE;
export const AT_SE: u32 = AREA + STRIDE + 1;

/** A tree sees the states themselves. */
function signalsOf(states: v128, ones: v128, kernel: u32): v128 {
  if (kernel == DECISION_TREE) return states;
  return kernel == GENERATIONS
    ? v128.and(i8x16.eq(states, ones), ones)
    : inline.always(lookUp(SIGNALS, states, kernel));
}

/** `to` is counted from the row above `AREA`. */
function copyRow(to: usize, west: usize, own: usize, east: usize, kernel: u32): void {
  const ones = v128.load(ONES);
  v128.store(to, inline.always(signalsOf(v128.load(west, 16), ones, kernel)), AT_N - 16);
  v128.store(to, inline.always(signalsOf(v128.load(own), ones, kernel)), AT_N);
  v128.store(to, inline.always(signalsOf(v128.load(own, 16), ones, kernel)), AT_N + 16);
  v128.store(to, inline.always(signalsOf(v128.load(east), ones, kernel)), AT_N + 32);
}

/** A neighbour that no due square sees is left out of the processor's cache. `isSeen` is 0 or 1. */
function squaresTowards(tile: usize, direction: u32, phase: u32, isSeen: u32): usize {
  return (neighbour(tile, direction) & (0 - isSeen)) + phase;
}

/** `parts` has a bit for each half of a row that has due squares, and `columns` one for each such column. */
// prettier-ignore
export function fillArea(tile: usize, phase: u32, parts: u64, columns: u32, kernel: u32): void {
  const left = columns & 1, right = columns >> 31;
  if (parts & 3) {
    const row = phase + SQUARES - 32;
    const west = squaresTowards(tile, NW, row, left), east = squaresTowards(tile, NE, row, right);
    inline.always(copyRow(0, west, neighbour(tile, N) + row, east, kernel));
  }
  if (parts >> 62) {
    const west = squaresTowards(tile, SW, phase, left), east = squaresTowards(tile, SE, phase, right);
    inline.always(copyRow(33 * STRIDE, west, neighbour(tile, S) + phase, east, kernel));
  }
  const west = squaresTowards(tile, W, phase, left), east = squaresTowards(tile, E, phase, right);
  const out = tile + (phase ^ HALF);
  const dueRows = (parts | (parts >> 1)) & LEFT_PARTS;
  let rows = dueRows | (dueRows << 2) | (dueRows >> 2);
  do {
    const row = <u32>ctz(rows) * 16;
    // There is no instruction to prefetch with. This brings in the row to be written while the others arrive.
    load<u8>(out + row);
    inline.always(copyRow(STRIDE + 2 * row, west + row, tile + phase + row, east + row, kernel));
  } while ((rows &= rows - 1) != 0);
}

/** The state of a square of the tile, or of one just outside it. */
export function stateNear(tile: usize, phase: u32, x: i32, y: i32): u8 {
  const place = <u32>(((y >> 5) + 1) * 3 + (x >> 5) + 1);
  const owner = place == 4 ? tile : neighbour(tile, place - u32(place > 4));
  return load<u8>(owner + phase + (y & 31) * 32 + (x & 31));
}
