// The board's shape, and the tiles along an edge that cuts through them.
import { evolveTile } from './step';
import { addressOf, BUFFER_BYTES, COLUMN, copyBuffer, neighbour, NEIGHBOURS, ROW, rowOffset } from './tile';
import { E, N, NE, NW, S, SE, SW, W, WORK_TILE } from './tile';
import { wakeAround } from './wake';

/** The size in tiles, or 0 for an endless board. */
export let columns: i64 = 0;
export let rows: i64 = 0;
let wraps = false;
/** How many squares of the last column and row of tiles are on the board. */
let lastWidth: u32 = 32;
let lastHeight: u32 = 32;

export function setBoard(width: u32, height: u32, wrapping: bool): void {
  columns = (width + 31) >> 5;
  rows = (height + 31) >> 5;
  wraps = wrapping;
  lastWidth = ((width - 1) & 31) + 1;
  lastHeight = ((height - 1) & 31) + 1;
  for (let direction = NW; direction <= SE; direction++) {
    store<u32>(addressOf(WORK_TILE) + direction * 4, direction + 1, NEIGHBOURS);
  }
}

export function isRagged(column: i64, row: i64): bool {
  return (
    (lastWidth < 32 && (column == columns - 1 || (wraps && column == 0))) ||
    (lastHeight < 32 && (row == rows - 1 || (wraps && row == 0)))
  );
}

function wrapped(place: i64, size: i64): i64 {
  return !wraps ? place : place < 0 ? size - 1 : place == size ? 0 : place;
}

export function columnTowards(tile: usize, direction: u32): i64 {
  return wrapped(load<i64>(tile, COLUMN) + ((direction + (direction >> 2)) % 3) - 1, columns);
}

export function rowTowards(tile: usize, direction: u32): i64 {
  return wrapped(load<i64>(tile, ROW) + (direction + (direction >> 2)) / 3 - 1, rows);
}

function widthOf(tile: usize): u32 {
  return load<i64>(tile, COLUMN) == columns - 1 ? lastWidth : 32;
}

function heightOf(tile: usize): u32 {
  return load<i64>(tile, ROW) == rows - 1 ? lastHeight : 32;
}

function workNeighbour(direction: u32): usize {
  return addressOf(direction + 1);
}

/** Closes the gap in a column of three buffers, so that the rows across the seam touch the middle buffer's own. */
function joinRows(tile: usize, north: usize, middle: usize, south: usize): void {
  if (load<i64>(tile, ROW) == 0) store<u32>(north + rowOffset(31), load<u32>(north + rowOffset(lastHeight - 1)));
  if (heightOf(tile) < 32) store<u32>(middle + rowOffset(lastHeight), load<u32>(south));
}

function joinColumns(tile: usize, west: usize, middle: usize, east: usize): void {
  const first = load<i64>(tile, COLUMN) == 0;
  const last = widthOf(tile) < 32;
  for (let offset: u32 = 0; offset < BUFFER_BYTES; offset += 16) {
    if (first) v128.store(west + offset, i32x4.shl(v128.load(west + offset), 32 - lastWidth));
    if (last) {
      v128.store(middle + offset, v128.or(v128.load(middle + offset), i32x4.shl(v128.load(east + offset), lastWidth)));
    }
  }
}

/** Repeats the last column on the board in the last column of the tile. */
function widened(rows: v128, lastColumn: u32): v128 {
  return v128.or(rows, i32x4.shl(rows, 31 - lastColumn));
}

function widenedRow(row: u32, lastColumn: u32): u32 {
  return row | (row << (31 - lastColumn));
}

/** Stores the part of `cells` that is on the board in one of a tile's buffers, and sets the `flags` of those it wakes. */
export function storeBuffer(number: u32, phase: u32, cells: usize, flags: usize): void {
  const tile = addressOf(number);
  const buffer = tile + phase;
  const height = heightOf(tile);
  const onBoard = (<u32>-1) >> (32 - widthOf(tile));
  const top = (load<u32>(cells) & onBoard) ^ load<u32>(buffer);
  const bottom = (load<u32>(cells + rowOffset(height - 1)) & onBoard) ^ load<u32>(buffer + rowOffset(height - 1));
  let changes = i64x2.splat(0);
  for (let j: u32 = 0; j < 8; j++) {
    const mask = v128.and(i32x4.splat(onBoard), i32x4.lt_s(i32x4(0, 8, 16, 24), i32x4.splat(height - j)));
    const kept = v128.and(v128.load(cells + j * 16), mask);
    changes = v128.or(changes, v128.xor(kept, v128.load(buffer + j * 16)));
    v128.store(buffer + j * 16, kept);
  }
  const last = widthOf(tile) - 1;
  wakeAround(flags, number, widenedRow(top, last), widenedRow(bottom, last), widened(changes, last));
}

/** As `stepTile`, which it runs on a copy of the tile and its neighbours. */
export function stepRagged(number: u32, phase: u32, flags: usize): void {
  const tile = addressOf(number);
  const copy = addressOf(WORK_TILE);
  copyBuffer(copy, tile + phase);
  for (let direction = NW; direction <= SE; direction++) {
    copyBuffer(workNeighbour(direction), addressOf(neighbour(tile, direction)) + phase);
  }
  if (wraps) {
    joinRows(tile, workNeighbour(NW), workNeighbour(W), workNeighbour(SW));
    joinRows(tile, workNeighbour(N), copy, workNeighbour(S));
    joinRows(tile, workNeighbour(NE), workNeighbour(E), workNeighbour(SE));
    joinColumns(tile, workNeighbour(NW), workNeighbour(N), workNeighbour(NE));
    joinColumns(tile, workNeighbour(W), copy, workNeighbour(E));
    joinColumns(tile, workNeighbour(SW), workNeighbour(S), workNeighbour(SE));
  }
  evolveTile(WORK_TILE, 0);
  storeBuffer(number, phase ^ BUFFER_BYTES, copy + BUFFER_BYTES, flags);
}
