// Makes, finds and frees tiles. The hash buckets come first and are as many as the cap allows for, so nothing ever moves.
import { budget, spend } from '../../wasm/assembly/budget';
import { mix, reach } from '../../wasm/assembly/memory';
import { columnTowards, place, rowTowards } from './board';
import { AWAKE, CHAIN, COLUMN, HALF, IN_USE, neighbour, NEIGHBOURS, NW, ROW, SE, TILE_BYTES } from './layout';
import { isBlank } from './vectors';

const MAKING_COST: i32 = 12;
const SWEEPING_COST: i32 = 2;

export let firstTile: usize = 0;
/** The tiles that have ever been in use. They lie in a row. */
export let tileEnd: u32 = 0;
export let tilesInUse: u32 = 0;
export let outOfMemory = false;
let buckets: usize = 0;
let bucketCount: u32 = 0;
/** How many tiles there may be before the next sweep, and at all. */
let capacity: u32 = 0;
let maxCapacity: u32 = 0;
/** The most tiles that computing one can call for. */
let reserve: u32 = 0;
let firstFree: usize = 0;
/** The tiles that a sweep under way has looked at. */
let swept: u32 = 0;

/** Whether the memory reaches as far as the first tile. */
export function openPool(start: f64, maxBytes: f64, spareTiles: u32): bool {
  if (start + TILE_BYTES > maxBytes) return false;
  maxCapacity = <u32>((maxBytes - start) / (TILE_BYTES + 4));
  reserve = spareTiles;
  buckets = (<usize>start + 3) & ~3;
  bucketCount = maxCapacity;
  firstTile = (buckets + 4 * bucketCount + 63) & ~63;
  return reach(firstTile);
}

export function tileNumbered(index: u32): usize {
  return firstTile + index * TILE_BYTES;
}

function bucketOf(column: i64, row: i64): usize {
  return buckets + 4 * <u32>(((mix(mix(column) + row) >> 32) * bucketCount) >> 32);
}

export function tileAt(column: i64, row: i64): usize {
  let tile = load<u32>(bucketOf(column, row));
  while (tile != 0 && (load<i64>(tile, COLUMN) != column || load<i64>(tile, ROW) != row)) tile = load<u32>(tile, CHAIN);
  return tile;
}

function link(tile: usize, direction: u32, other: usize): void {
  if (tile != 0) store<u32>(tile + direction * 4, other, NEIGHBOURS);
}

/** Finds the tile, or makes it. `makeRoom` comes first. */
export function needTile(column: i64, row: i64): usize {
  let tile = tileAt(column, row);
  if (tile != 0) return tile;
  tile = firstFree;
  if (tile != 0) firstFree = load<u32>(tile, CHAIN);
  // A picture may have been drawn here.
  else memory.fill((tile = tileNumbered(tileEnd++)), 0, TILE_BYTES);
  place(tile, column, row);
  store<bool>(tile, true, IN_USE);
  store<u32>(tile, load<u32>(bucketOf(column, row)), CHAIN);
  store<u32>(bucketOf(column, row), tile);
  for (let direction = NW; direction <= SE; direction++) {
    const other = tileAt(columnTowards(tile, direction), rowTowards(tile, direction));
    link(tile, direction, other);
    link(other, SE - direction, tile);
  }
  tilesInUse++;
  spend(MAKING_COST);
  return tile;
}

function release(tile: usize): void {
  for (let direction = NW; direction <= SE; direction++) link(neighbour(tile, direction), SE - direction, 0);
  let from = bucketOf(load<i64>(tile, COLUMN), load<i64>(tile, ROW));
  while (<usize>load<u32>(from) != tile) from = load<u32>(from) + CHAIN;
  store<u32>(from, load<u32>(tile, CHAIN));
  store<bool>(tile, false, IN_USE);
  store<u32>(tile, firstFree, CHAIN);
  firstFree = tile;
  tilesInUse--;
  spend(MAKING_COST);
}

/** Frees the tiles that are asleep and empty. Returns whether it has finished. */
function sweep(): bool {
  for (; swept < tileEnd; swept++) {
    if (budget <= 0) return false;
    spend(SWEEPING_COST);
    const tile = tileNumbered(swept);
    if (!load<bool>(tile, IN_USE) || load<bool>(tile, AWAKE) || load<bool>(tile + HALF, AWAKE)) continue;
    if (isBlank(tile) && isBlank(tile + HALF)) release(tile);
  }
  swept = 0;
  return true;
}

function sweepAndGrow(): bool {
  if (outOfMemory || !sweep()) return false;
  const wanted = min(maxCapacity, tilesInUse + (tilesInUse >> 2) + reserve + 64);
  if (wanted > capacity && reach(<u64>firstTile + <u64>wanted * TILE_BYTES)) capacity = wanted;
  // With less to spare, it would do little but sweep.
  outOfMemory = tilesInUse + reserve + (capacity >> 6) > capacity;
  return !outOfMemory;
}

/** Whether there is room for all the tiles that computing one can call for. If not, budget or memory has run out. */
export function makeRoom(): bool {
  return (tilesInUse + reserve <= capacity && (swept | u32(outOfMemory)) == 0) || sweepAndGrow();
}
