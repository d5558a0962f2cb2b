// Finds a tile by its place, in a hash table with chains.
import { mix } from '../../wasm/assembly/memory';
import { addressOf, CHAIN, COLUMN, ROW } from './tile';

let buckets: usize = 0;
let bucketCount: u32 = 0;

/** Starts an empty table, of 4 bytes a bucket. */
export function placeBuckets(address: usize, count: u32): void {
  buckets = address;
  bucketCount = count;
  memory.fill(address, 0, 4 * count);
}

function bucketOf(column: i64, row: i64): usize {
  return buckets + 4 * <u32>(((mix(mix(column) + row) >> 32) * bucketCount) >> 32);
}

export function enter(tile: u32): void {
  const address = addressOf(tile);
  const bucket = bucketOf(load<i64>(address, COLUMN), load<i64>(address, ROW));
  store<u32>(address, load<u32>(bucket), CHAIN);
  store<u32>(bucket, tile);
}

export function withdraw(tile: u32): void {
  const address = addressOf(tile);
  let from = bucketOf(load<i64>(address, COLUMN), load<i64>(address, ROW));
  while (load<u32>(from) != tile) from = addressOf(load<u32>(from)) + CHAIN;
  store<u32>(from, load<u32>(address, CHAIN));
}

export function tileAt(column: i64, row: i64): u32 {
  let tile = load<u32>(bucketOf(column, row));
  while (tile != 0 && (load<i64>(addressOf(tile), COLUMN) != column || load<i64>(addressOf(tile), ROW) != row)) {
    tile = load<u32>(addressOf(tile), CHAIN);
  }
  return tile;
}
