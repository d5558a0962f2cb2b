// The exports of the tiles module, which `tiles/kernel.ts` declares for TypeScript.
import { countCells } from '../kernel';
import { mix } from '../memory';
import { setBoard } from './board';
import { makeTile, openPool, tileAt, tileEnd } from './pool';
import { phase, seed } from './run';
import { addressOf, BLOCK_BYTES, COLUMN, FIRST_TILE, isBlank, ROW, rowOffset, WORKBENCH } from './tile';

export { tileEnd } from './pool';
export { budget, cursor, flip, outOfMemory, run, settled } from './run';

/** 32 rows in plain order, by which cells come in and go out. */
export const ROWS: usize = addressOf(WORKBENCH) + BLOCK_BYTES;

export function open(width: u32, height: u32, wraps: bool, maxBytes: f64, tiles: u32): bool {
  setBoard(width, height, wraps);
  return openPool(maxBytes, tiles);
}

/** Makes a tile of the cells in `ROWS`, and returns whether there was room. */
export function addTile(column: f64, row: f64): bool {
  const block = addressOf(WORKBENCH);
  for (let y: u32 = 0; y < 32; y++) store<u32>(block + rowOffset(y), load<u32>(ROWS + y * 4));
  const tile = makeTile(<i64>column, <i64>row);
  if (tile != 0) seed(tile, block);
  return tile != 0;
}

export function findTile(column: f64, row: f64): u32 {
  return tileAt(<i64>column, <i64>row);
}

export function columnOf(tile: u32): f64 {
  return <f64>load<i64>(addressOf(tile), COLUMN);
}

export function rowOf(tile: u32): f64 {
  return <f64>load<i64>(addressOf(tile), ROW);
}

function blockOf(tile: u32, previous: bool): usize {
  return addressOf(tile) + (previous ? phase ^ BLOCK_BYTES : phase);
}

/** The first tile after this one that holds a cell, or 0. */
export function nextOccupied(tile: u32, previous: bool): u32 {
  for (tile = max(tile + 1, FIRST_TILE); tile < tileEnd; tile++) if (!isBlank(blockOf(tile, previous))) return tile;
  return 0;
}

/** Copies a tile to `ROWS`, merging each 2^scale rows into one. */
export function readRows(tile: u32, previous: bool, scale: u32): void {
  const block = blockOf(tile, previous);
  for (let row: u32 = 0; row < (<u32>32) >> scale; row++) {
    let merged: u32 = 0;
    for (let y = row << scale; y < (row + 1) << scale; y++) merged |= load<u32>(block + rowOffset(y));
    store<u32>(ROWS + row * 4, merged);
  }
}

export function population(): f64 {
  let total: u64 = 0;
  for (let tile = FIRST_TILE; tile < tileEnd; tile++) total += countCells(blockOf(tile, false), 8);
  return <f64>total;
}

/** Equal for equal generations, however their tiles are numbered. */
export function checksum(): f64 {
  let total: u64 = 0;
  for (let tile = nextOccupied(0, false); tile != 0; tile = nextOccupied(tile, false)) {
    const block = blockOf(tile, false);
    let hash = mix(mix(load<u64>(addressOf(tile), COLUMN)) + load<u64>(addressOf(tile), ROW));
    for (let offset: u32 = 0; offset < BLOCK_BYTES; offset += 8) hash = mix(hash + load<u64>(block + offset));
    total += mix(hash);
  }
  return <f64>(total >> 11);
}
