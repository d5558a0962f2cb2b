// Reads a generation out of the tiles.
import { countCells } from '../../wasm/assembly/kernel';
import { mix } from '../../wasm/assembly/memory';
import { phase } from './clock';
import { bringUpToDate } from './island';
import { tileEnd } from './pool';
import { addressOf, BUFFER_BYTES, COLUMN, FIRST_TILE, isBlank, ROW, rowOffset, ROWS } from './tile';

function cellsOf(tile: u32): usize {
  inline.always(bringUpToDate(tile));
  return addressOf(tile) + phase;
}

export function columnOf(tile: u32): f64 {
  return <f64>load<i64>(addressOf(tile), COLUMN);
}

export function rowOf(tile: u32): f64 {
  return <f64>load<i64>(addressOf(tile), ROW);
}

/** Copies a tile to `ROWS`, if it holds a cell, and returns whether it does. */
export function readRows(tile: u32): bool {
  const cells = cellsOf(tile);
  if (isBlank(cells)) return false;
  for (let y: u32 = 0; y < 32; y++) store<u32>(ROWS + y * 4, load<u32>(cells + rowOffset(y)));
  return true;
}

export function population(): f64 {
  let total: u64 = 0;
  for (let tile = FIRST_TILE; tile < tileEnd; tile++) total += countCells(cellsOf(tile), 8);
  return <f64>total;
}

/** Whether there is a cell. If so, `ROWS` starts with the least x and y and the greatest x and y, as f64. */
export function findBounds(): bool {
  let left = i64.MAX_VALUE;
  let top = i64.MAX_VALUE;
  let right = i64.MIN_VALUE;
  let bottom = i64.MIN_VALUE;
  for (let tile = FIRST_TILE; tile < tileEnd; tile++) {
    const x = load<i64>(addressOf(tile), COLUMN) << 5;
    const y = load<i64>(addressOf(tile), ROW) << 5;
    if ((x >= left && y >= top && x + 31 <= right && y + 31 <= bottom) || isBlank(cellsOf(tile))) continue;
    let columns: u32 = 0;
    let rows: u32 = 0;
    const buffer = cellsOf(tile);
    for (let row: u32 = 0; row < 32; row++) {
      const cells = load<u32>(buffer + rowOffset(row));
      columns |= cells;
      rows |= u32(cells != 0) << row;
    }
    left = min(left, x + ctz(columns));
    right = max(right, x + 31 - clz(columns));
    top = min(top, y + ctz(rows));
    bottom = max(bottom, y + 31 - clz(rows));
  }
  store<f64>(ROWS, <f64>left);
  store<f64>(ROWS, <f64>top, 8);
  store<f64>(ROWS, <f64>right, 16);
  store<f64>(ROWS, <f64>bottom, 24);
  return left <= right;
}

/** Summed over all tiles, this is equal for equal generations, however their tiles are numbered. */
export function checksum(first: u32, count: u32): u32 {
  let total: u32 = 0;
  for (let tile = first; tile < min(first + count, tileEnd); tile++) {
    const cells = cellsOf(tile);
    if (isBlank(cells)) continue;
    let hash = mix(mix(load<u64>(addressOf(tile), COLUMN)) + load<u64>(addressOf(tile), ROW));
    for (let offset: u32 = 0; offset < BUFFER_BYTES; offset += 8) hash = mix(hash + load<u64>(cells + offset));
    total += <u32>(mix(hash) >> 32);
  }
  return total;
}
