// Makes, finds and frees tiles. Memory holds the tiles, then two arrays of flags, then the hash buckets.
import { mix, reach } from '../memory';
import { columns, isRagged, rows, wraps } from './board';
import { ABSENT, addressOf, BLOCK_BYTES, CHAIN, COLUMN, FIRST_TILE, IN_USE, isBlank, neighbour } from './tile';
import { NEIGHBOURS, NW, RAGGED, ROW, SE, TILE_BYTES } from './tile';

const BYTES_PER_TILE: u32 = TILE_BYTES + 2 + 4;
/** Flags are scanned this many at a time, so the capacity is a multiple of it. */
export const GROUP: u32 = 64;

/** One past the highest tile number so far. */
export let tileEnd: u32 = FIRST_TILE;
/** A byte a tile, not 0 if the tile must be computed in the coming generation, or in the one after. */
export let awake: usize = 0;
export let awakeNext: usize = 0;
let buckets: usize = 0;
let capacity: u32 = 0;
let maxCapacity: u32 = 0;
let firstFree: u32 = 0;

/** Whether there is room for `tiles` tiles. */
export function openPool(maxBytes: f64, tiles: u32): bool {
  maxCapacity = (<u32>(maxBytes / BYTES_PER_TILE)) & ~(GROUP - 1);
  return (
    FIRST_TILE + tiles <= maxCapacity && resize(min(maxCapacity, (tiles + (tiles >> 2) + 2 * GROUP) & ~(GROUP - 1)))
  );
}

export function swapFlags(): void {
  const spent = awake;
  awake = awakeNext;
  awakeNext = spent;
}

function bucketOf(column: i64, row: i64): usize {
  return buckets + 4 * <u32>(((mix(mix(column) + row) >> 32) * capacity) >> 32);
}

function enter(tile: u32): void {
  const address = addressOf(tile);
  const bucket = bucketOf(load<i64>(address, COLUMN), load<i64>(address, ROW));
  store<u32>(address, load<u32>(bucket), CHAIN);
  store<u32>(bucket, tile);
}

function resize(wanted: u32): bool {
  if (wanted <= capacity || !reach(<u64>wanted * BYTES_PER_TILE)) return false;
  // The old flags may overlap their new place, so they go by way of the buckets, which are about to be rebuilt.
  const flags = addressOf(wanted);
  buckets = flags + 2 * wanted;
  memory.copy(buckets, awake, capacity);
  memory.copy(buckets + capacity, awakeNext, capacity);
  awake = flags;
  awakeNext = flags + wanted;
  memory.fill(flags, 0, 2 * wanted);
  memory.copy(awake, buckets, capacity);
  memory.copy(awakeNext, buckets + capacity, capacity);
  capacity = wanted;
  memory.fill(buckets, 0, 4 * wanted);
  for (let tile = FIRST_TILE; tile < tileEnd; tile++) if (load<bool>(addressOf(tile), IN_USE)) enter(tile);
  return true;
}

export function tileAt(column: i64, row: i64): u32 {
  let tile = load<u32>(bucketOf(column, row));
  while (tile != 0 && (load<i64>(addressOf(tile), COLUMN) != column || load<i64>(addressOf(tile), ROW) != row)) {
    tile = load<u32>(addressOf(tile), CHAIN);
  }
  return tile;
}

function wrapped(place: i64, size: i64): i64 {
  return !wraps ? place : place < 0 ? size - 1 : place == size ? 0 : place;
}

export function columnTowards(address: usize, direction: u32): i64 {
  return wrapped(load<i64>(address, COLUMN) + ((direction + (direction >> 2)) % 3) - 1, columns);
}

export function rowTowards(address: usize, direction: u32): i64 {
  return wrapped(load<i64>(address, ROW) + (direction + (direction >> 2)) / 3 - 1, rows);
}

function link(address: usize, direction: u32, other: u32): void {
  store<u32>(address + direction * 4, other, NEIGHBOURS);
  store<u8>(
    address,
    (load<u8>(address, ABSENT) & ~(1 << (<u8>direction))) | (u8(other == 0) << (<u8>direction)),
    ABSENT,
  );
}

function release(tile: u32): void {
  const address = addressOf(tile);
  for (let direction = NW; direction <= SE; direction++) {
    const other = neighbour(address, direction);
    if (other != 0) link(addressOf(other), SE - direction, 0);
  }
  let from = bucketOf(load<i64>(address, COLUMN), load<i64>(address, ROW));
  while (load<u32>(from) != tile) from = addressOf(load<u32>(from)) + CHAIN;
  store<u32>(from, load<u32>(address, CHAIN));
  store<bool>(address, false, IN_USE);
  store<u32>(address, firstFree, CHAIN);
  firstFree = tile;
}

/** Frees the tiles that are asleep and empty, and grows the pool if those are few. */
function makeRoom(): void {
  let freed: u32 = 0;
  for (let tile = tileEnd - 1; tile >= FIRST_TILE; tile--) {
    if (load<u8>(awake + tile) | load<u8>(awakeNext + tile)) continue;
    if (!isBlank(addressOf(tile)) || !isBlank(addressOf(tile) + BLOCK_BYTES)) continue;
    release(tile);
    freed++;
  }
  if (freed < capacity >> 3) resize(min(maxCapacity, (capacity + (capacity >> 1) + GROUP) & ~(GROUP - 1)));
}

/** Makes an empty tile where there is none, and wakes it. Returns 0 at the memory cap. */
export function makeTile(column: i64, row: i64): u32 {
  if (firstFree == 0 && tileEnd == capacity) makeRoom();
  let tile = firstFree;
  if (tile != 0) firstFree = load<u32>(addressOf(tile), CHAIN);
  else if (tileEnd < capacity) tile = tileEnd++;
  else return 0;

  const address = addressOf(tile);
  for (let offset: u32 = 0; offset < TILE_BYTES; offset += 16) v128.store(address + offset, i64x2.splat(0));
  store<i64>(address, column, COLUMN);
  store<i64>(address, row, ROW);
  store<bool>(address, isRagged(column, row), RAGGED);
  store<bool>(address, true, IN_USE);
  store<u8>(awake + tile, 0xff);
  enter(tile);
  for (let direction = NW; direction <= SE; direction++) {
    const otherColumn = columnTowards(address, direction);
    const otherRow = rowTowards(address, direction);
    if (columns != 0 && (<u64>otherColumn >= <u64>columns || <u64>otherRow >= <u64>rows)) continue;
    const other = tileAt(otherColumn, otherRow);
    link(address, direction, other);
    if (other != 0) link(addressOf(other), SE - direction, tile);
  }
  return tile;
}
