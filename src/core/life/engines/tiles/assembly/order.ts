// Tiles are made in no useful order, and then each waits on memory for its neighbours. Now and then, this moves them so
// that rows lie together in memory, each after the one to its north. It can stop after any exchange.
import { budget, spend } from '../../wasm/assembly/budget';
import { enter, withdraw } from './lookup';
import { awake, awakeNext, tileEnd } from './pool';
import { addressOf, E, FIRST_TILE, IN_USE, neighbour, NEIGHBOURS, NW, S, SE, TILE_BYTES, W } from './tile';

/** Fewer tiles than this fit the processor's cache. */
const MANY_TILES: u32 = 1024;
/** Each tile is computed this many times on average between two sorts, which keeps their cost to a few per cent. */
const PATIENCE: u32 = 192;
const EXCHANGE_COST: i32 = 6;
/** A row round a torus has no end. */
const LONGEST_ROW: u32 = 4096;

let made: u32 = 0;
let computed: u64 = 0;
/** The number to be filled next, or 0 between sorts. Only tiles from here on are still to be placed. */
let place: u32 = 0;
/** The tile placed last, and the first of its row that has an unplaced tile to its south. */
let latest: u32 = 0;
let overNextRow: u32 = 0;

export function resetOrder(): void {
  made = place = 0;
  computed = 0;
}

export function noteMade(): void {
  made++;
}

export function noteComputed(tiles: u32): void {
  computed += tiles;
}

function swapBytes(a: usize, b: usize): void {
  const kept = load<u8>(a);
  store<u8>(a, load<u8>(b));
  store<u8>(b, kept);
}

function renameNeighbours(tile: u32, a: u32, b: u32): void {
  for (let direction = NW; direction <= SE; direction++) {
    const other = neighbour(addressOf(tile), direction);
    if (other == a || other == b) store<u32>(addressOf(tile) + direction * 4, a + b - other, NEIGHBOURS);
    else if (other != 0) store<u32>(addressOf(other) + (SE - direction) * 4, tile, NEIGHBOURS);
  }
}

function exchange(a: u32, b: u32): void {
  withdraw(a);
  withdraw(b);
  for (let offset: u32 = 0; offset < TILE_BYTES; offset += 16) {
    const kept = v128.load(addressOf(a) + offset);
    v128.store(addressOf(a) + offset, v128.load(addressOf(b) + offset));
    v128.store(addressOf(b) + offset, kept);
  }
  swapBytes(awake + a, awake + b);
  swapBytes(awakeNext + a, awakeNext + b);
  renameNeighbours(a, a, b);
  renameNeighbours(b, a, b);
  enter(a);
  enter(b);
}

function unplacedTowards(tile: u32, direction: u32): u32 {
  const other = neighbour(addressOf(tile), direction);
  return other >= place ? other : 0;
}

function startOfNextRow(): u32 {
  const start = max(unplacedTowards(overNextRow, S), place);
  overNextRow = 0;
  let tile = start;
  for (let steps: u32 = 0; steps < LONGEST_ROW; steps++) {
    const west = unplacedTowards(tile, W);
    if (west == 0 || west == start) break;
    tile = west;
    spend(1);
  }
  return tile;
}

/** Whether no sort is due or under way any more. No tile may be waiting for a neighbour. */
export function sortIfDue(): bool {
  if (place == 0) {
    if (tileEnd < MANY_TILES || made < tileEnd >> 4 || computed < <u64>tileEnd * PATIENCE) return true;
    place = FIRST_TILE;
    made = latest = overNextRow = 0;
    computed = 0;
  }
  for (; place < tileEnd; place++) {
    if (budget <= 0) return false;
    spend(1);
    if (!load<bool>(addressOf(place), IN_USE)) continue;
    let tile = unplacedTowards(latest, E);
    if (tile == 0) tile = startOfNextRow();
    if (tile != place) {
      exchange(tile, place);
      spend(EXCHANGE_COST);
    }
    latest = place;
    if (overNextRow == 0 && neighbour(addressOf(place), S) > place) overNextRow = place;
  }
  place = 0;
  return true;
}
