// Copies a part of a block, with a margin as wide as the rule's reach, out of the tiles, and makes its running sums.
// Each table is one long array, whose sums run on from the end of one row into the next. That does no harm, since only
// differences within a row are used. T is the type of a lane.
import { spend } from '../../wasm/assembly/budget';
import { height, width } from '../../stateTiles/assembly/board';
import { tileAt } from '../../stateTiles/assembly/pool';
import { stretchFrom, wrapped } from './board';
import {
  endOf,
  ENTRY_BYTES,
  laneBytes,
  lengthOf,
  reachX,
  reachY,
  startOf,
  states,
  TABLES,
  TAPS,
  valueCount,
  VALUES,
  windowSide,
} from './plan';

/** Where in a tap's entry the address is kept that it reads for the first square. */
export const TAP_ADDRESS: u32 = 16;
/** Where in a table's entry the sums across are kept from one band to the next, which may overwrite the table. */
const CARRY: u32 = 16;
/** Rows of zeros before each table, where its sums start from. */
const BLANK_ROWS: u32 = 3;

/** The squares from one row to the next. */
export let stride: u32 = 0;
/** The rows that are ready. */
export let windowRows: i32 = 0;
let left: i64 = 0;
let top: i64 = 0;
let columns: i32 = 0;
let rows: i32 = 0;
/** Up to 32 rows of bytes, on their way into wider lanes. */
let band: usize = 0;
/** For each stretch of a band's rows that lies in one tile: where it is, and the column that it goes to. */
let stretches: usize = 0;
let firstSlot: usize = 0;
let slotBytes: u32 = 0;

function strideFor(squares: i32): u32 {
  return (squares + 2 * reachX + 15) & ~15;
}

/** Returns where the memory that it takes ends. */
export function placeWindow(start: usize, slots: u32): usize {
  const longest = strideFor(width == 0 ? windowSide : min(windowSide, (<i32>width + 31) & ~31));
  const mostRows = (height == 0 ? windowSide : min(windowSide, <i32>height)) + 2 * reachY;
  stretches = start;
  band = start + 8 * longest;
  firstSlot = band + 33 * longest + BLANK_ROWS * longest * laneBytes;
  slotBytes = (mostRows + BLANK_ROWS) * longest * laneBytes + 32;
  return firstSlot + slots * slotBytes + 128;
}

function slotAt(slot: u32): usize {
  return firstSlot + slot * slotBytes;
}

/** Starts a window round a rectangle whose width is a multiple of 16. */
export function openWindow(x: i64, y: i64, across: i32, down: i32): void {
  left = x - reachX;
  top = y - reachY;
  columns = across + 2 * reachX;
  rows = down + 2 * reachY;
  windowRows = 0;
  if (stride == strideFor(across)) return;
  stride = strideFor(across);
  for (let list = TAPS; list < TAPS + 2; list++) {
    for (let tap = startOf(list); tap < endOf(list); tap += ENTRY_BYTES) {
      const offset = (reachY + load<i32>(tap, 8)) * stride + reachX + load<i32>(tap, 4);
      store<u32>(tap, slotAt(load<u32>(tap)) + offset * laneBytes, TAP_ADDRESS);
    }
  }
}

export function lanePlaces(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** Copies rows of states. Each stretch is copied as 32 squares, and the next one overwrites what is too much. */
function gather(phase: u32, y: i64, down: i32, to: usize): void {
  let end = stretches;
  for (let done = 0; done < columns; end += 8) {
    const x = inline.always(wrapped(left + done, width));
    store<u32>(end, inline.always(tileAt(x >> 5, y >> 5)) + phase + ((<u32>y) & 31) * 32 + ((<u32>x) & 31));
    store<u32>(end, done, 4);
    done += stretchFrom(x, width);
  }
  const first = stretches;
  const rowBytes = stride;
  for (let row: u32 = 0; row < <u32>down * 32; row += 32, to += rowBytes) {
    for (let stretch = first; stretch < end; stretch += 8) {
      const source = load<u32>(stretch) + row;
      const target = to + load<u32>(stretch, 4);
      v128.store(target, v128.load(source));
      v128.store(target, v128.load(source, 16), 16);
    }
  }
  spend((<i32>(end - first) * (down + 8)) >> 8);
}

/** Turns states into what they add to a sum. */
function evaluate(at: usize, squares: u32): void {
  const first = v128.load(VALUES);
  const count = valueCount;
  for (const end = at + squares; at < end; at += 16) {
    const found = v128.load(at);
    let values = v128.swizzle(first, found);
    for (let state: u32 = 16; state < count; state += 16)
      values = v128.or(values, v128.swizzle(v128.load(state, VALUES), i8x16.sub(found, i8x16.splat(<i8>state))));
    v128.store(at, values);
  }
}

function widen<T>(to: usize, squares: u32): void {
  for (let from = band, end = band + squares; from < end; from += 8, to += 8 * sizeof<T>()) {
    const values = v128.load8x8_s(from);
    if (sizeof<T>() == 2) v128.store(to, values);
    else {
      v128.store(to, i32x4.extend_low_i16x8_s(values));
      v128.store(to, i32x4.extend_high_i16x8_s(values), 16);
    }
  }
}

/** `lag` is the bytes of a step: 1, 2, 4 or 8. Returns what is carried on. */
function sumAcross<T>(from: usize, to: usize, bytes: u32, lag: u32, carried: v128): v128 {
  const lastStep = i8x16.add(v128.and(lanePlaces(), i8x16.splat(<i8>(lag - 1))), i8x16.splat(<i8>(16 - lag)));
  const lowIntoHigh = v128.or(i8x16.sub(lastStep, i8x16.splat(8)), i64x2(-1, 0));
  for (const end = from + bytes; from < end; from += 16, to += 16) {
    let sums = v128.load(from);
    if (sizeof<T>() == 1 && lag == 1) sums = v128.add<T>(sums, i64x2.shl(sums, 8));
    if (sizeof<T>() <= 2 && lag <= 2) sums = v128.add<T>(sums, i64x2.shl(sums, 16));
    if (sizeof<T>() == 1 || lag <= 4) sums = v128.add<T>(sums, i64x2.shl(sums, 32));
    sums = v128.add<T>(sums, v128.swizzle(sums, lowIntoHigh));
    v128.store(to, v128.add<T>(sums, carried));
    carried = v128.add<T>(carried, v128.swizzle(sums, lastStep));
  }
  return carried;
}

function sumDown<T>(from: usize, to: usize, bytes: u32, lag: u32): void {
  for (const end = from + bytes; from < end; from += 16, to += 16)
    v128.store(to, v128.add<T>(v128.load(from), v128.load(to - lag)));
}

/** Adds the rows that lie in the next row of tiles. */
export function extendWindow<T>(phase: u32): void {
  const y = wrapped(top + windowRows, height);
  const down = min(stretchFrom(y, height), rows - windowRows);
  const offset = windowRows * stride * sizeof<T>();
  const bytes = down * stride * sizeof<T>();
  const squares = sizeof<T>() == 1 ? firstSlot + offset : band;
  gather(phase, y, down, squares);
  if (states > 2 || load<u8>(1, VALUES) != 1) evaluate(squares, down * stride);
  if (sizeof<T>() > 1) widen<T>(firstSlot + offset, down * stride);
  for (let table = startOf(TABLES); table < endOf(TABLES); table += ENTRY_BYTES) {
    const from = slotAt(load<u32>(table)) + offset;
    const to = slotAt(load<u32>(table, 12)) + offset;
    const lag = (load<i32>(table, 8) * stride + load<i32>(table, 4)) * sizeof<T>();
    const carried = windowRows == 0 ? i8x16.splat(0) : v128.load(table, CARRY);
    if (load<i32>(table, 8) != 0) sumDown<T>(from, to, bytes, lag);
    else v128.store(table, sumAcross<T>(from, to, bytes, lag, carried), CARRY);
  }
  windowRows += down;
  spend((bytes * (1 + lengthOf(TABLES))) >> 9);
}
