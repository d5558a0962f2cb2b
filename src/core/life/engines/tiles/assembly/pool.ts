// Makes and frees tiles. Memory holds the tiles, then two arrays of flags, then the hash buckets.
import { budget, spend } from '../../wasm/assembly/budget';
import { reach } from '../../wasm/assembly/memory';
import { columns, columnTowards, isRagged, rows, rowTowards } from './board';
import { enter, placeBuckets, tileAt, withdraw } from './lookup';
import { ABSENT, addressOf, BUFFER_BYTES, CHAIN, COLUMN, FIRST_TILE, GROUP, IN_USE, isBlank, neighbour } from './tile';
import { isDozing, NEIGHBOURS, NW, RAGGED, ROW, SE, TILE_BYTES } from './tile';

export const BYTES_PER_TILE: u32 = TILE_BYTES + 2 + 4;

/** One past the highest tile number so far. */
export let tileEnd: u32 = FIRST_TILE;
/** A byte a tile, not 0 if the tile must be computed in the coming generation, or in the one after. */
export let awake: usize = 0;
export let awakeNext: usize = 0;
/** A multiple of `GROUP`. */
export let capacity: u32 = 0;
export let outOfMemory = false;
/** While the pool grows, the tiles up to this one cannot be looked up. Otherwise it is 0. */
export let lastUnlisted: u32 = 0;
let maxCapacity: u32 = 0;
let firstFree: u32 = 0;
/** Likewise, the tiles that a sweep has still to look at. */
let lastUnswept: u32 = 0;
let freed: u32 = 0;

/** Forgets all tiles. Returns whether there is room for `tiles` new ones. */
export function openPool(maxBytes: f64, tiles: u32): bool {
  memory.fill(0, 0, addressOf(FIRST_TILE));
  tileEnd = FIRST_TILE;
  capacity = lastUnlisted = firstFree = lastUnswept = 0;
  outOfMemory = false;
  maxCapacity = (<u32>(maxBytes / BYTES_PER_TILE)) & ~(GROUP - 1);
  return FIRST_TILE + tiles <= maxCapacity && resize(FIRST_TILE + tiles + (tiles >> 2) + 2 * GROUP);
}

export function useFlags(now: usize, next: usize): void {
  awake = now;
  awakeNext = next;
}

export function swapFlags(): void {
  const spent = awake;
  awake = awakeNext;
  awakeNext = spent;
}

/** Whether it grew. No tile can then be looked up. */
function resize(tiles: u32): bool {
  const wanted = min(maxCapacity, tiles & ~(GROUP - 1));
  if (wanted <= capacity || !reach(<u64>wanted * BYTES_PER_TILE)) return false;
  // The old flags may overlap their new place, so they go by way of the buckets.
  const flags = addressOf(wanted);
  const buckets = flags + 2 * wanted;
  memory.copy(buckets, awake, capacity);
  memory.copy(buckets + capacity, awakeNext, capacity);
  awake = flags;
  awakeNext = flags + wanted;
  memory.fill(flags, 0, 2 * wanted);
  memory.copy(awake, buckets, capacity);
  memory.copy(awakeNext, buckets + capacity, capacity);
  capacity = wanted;
  placeBuckets(buckets, wanted);
  return true;
}

export function link(address: usize, direction: u32, other: u32): void {
  store<u32>(address + direction * 4, other, NEIGHBOURS);
  const others = (<u32>load<u8>(address, ABSENT)) & ~(1 << direction);
  store<u8>(address, others | (u32(other == 0 || isDozing(other)) << direction), ABSENT);
}

function release(tile: u32): void {
  const address = addressOf(tile);
  for (let direction = NW; direction <= SE; direction++) {
    const other = neighbour(address, direction);
    if (other != 0) link(addressOf(other), SE - direction, 0);
  }
  withdraw(tile);
  store<bool>(address, false, IN_USE);
  store<u32>(address, firstFree, CHAIN);
  firstFree = tile;
}

/** Frees the tiles of a full pool that are asleep and empty. Returns whether it has finished. */
function sweep(): bool {
  for (; lastUnswept >= FIRST_TILE; lastUnswept--) {
    if (budget <= 0) return false;
    const tile = lastUnswept;
    spend(1);
    if (load<u8>(awake + tile) | load<u8>(awakeNext + tile) || isDozing(tile)) continue;
    if (!isBlank(addressOf(tile)) || !isBlank(addressOf(tile) + BUFFER_BYTES)) continue;
    release(tile);
    spend(4);
    freed++;
  }
  lastUnswept = 0;
  return true;
}

/** Whether a tile can be made now. If not, either the budget has run out or `outOfMemory` is set. */
export function makeRoom(): bool {
  outOfMemory = false;
  if (lastUnswept == 0 && firstFree == 0 && tileEnd == capacity) {
    lastUnswept = tileEnd - 1;
    freed = 0;
  }
  if (lastUnswept != 0) {
    if (!sweep()) return false;
    if (freed < capacity >> 2 && resize(capacity + (capacity >> 1) + GROUP)) lastUnlisted = tileEnd - 1;
    // With less, it would spend nearly all of its time sweeping.
    else outOfMemory = freed <= capacity >> 8;
  }
  for (; lastUnlisted >= FIRST_TILE; lastUnlisted--) {
    if (budget <= 0) return false;
    spend(1);
    if (load<bool>(addressOf(lastUnlisted), IN_USE)) enter(lastUnlisted);
  }
  lastUnlisted = 0;
  return !outOfMemory;
}

/** Makes an empty tile where there is none, and wakes it. There must be room. */
export function makeTile(column: i64, row: i64): u32 {
  let tile = firstFree;
  if (tile != 0) firstFree = load<u32>(addressOf(tile), CHAIN);
  else tile = tileEnd++;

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
