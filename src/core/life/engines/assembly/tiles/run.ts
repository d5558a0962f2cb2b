// Advances the tiles that are awake, and wakes those that a change reaches.
import { stepRagged, storeBlock } from './board';
import { awake, awakeNext, columnTowards, GROUP, makeTile, rowTowards, swapFlags, tileEnd } from './pool';
import { stepTile } from './step';
import { ABSENT, addressOf, BLOCK_BYTES, neighbour, NEXT_WAITING, RAGGED, WANTED } from './tile';
import { E, N, NE, NW, S, SE, SELF, SW, W } from './tile';

/** What making a tile costs, in tiles computed. */
const MAKING_COST: i32 = 8;

/** The block of each tile that holds the current generation. */
export let phase: u32 = 0;
/** Where a generation that ran out of budget goes on from. While it is not 0, the previous generation is spoilt. */
export let cursor: u32 = 0;
/** Set once nothing is awake: from then on, the two phases alternate for ever. */
export let settled = false;
export let outOfMemory = false;
/** What is left of the last run's budget, counted in tiles computed. */
export let budget: i32 = 0;
let firstWaiting: u32 = 0;
let anyComputed = false;

/** Without a branch: if the direction is not in the set, this wakes tile 0, which is never computed. */
function wakeIf(flags: usize, address: usize, directions: u32, direction: u32): void {
  store<u8>(flags + (neighbour(address, direction) & ((<i32>(directions << (31 - direction))) >> 31)), 0xff);
}

function wake(flags: usize, tile: u32, directions: u32): void {
  const address = addressOf(tile);
  store<u8>(flags + (tile & -(directions >> SELF)), 0xff);
  wakeIf(flags, address, directions, NW);
  wakeIf(flags, address, directions, N);
  wakeIf(flags, address, directions, NE);
  wakeIf(flags, address, directions, W);
  wakeIf(flags, address, directions, E);
  wakeIf(flags, address, directions, SW);
  wakeIf(flags, address, directions, S);
  wakeIf(flags, address, directions, SE);
  const wanted = directions & load<u8>(address, ABSENT);
  if (wanted == 0) return;
  store<u8>(address, wanted, WANTED);
  store<u32>(address, firstWaiting, NEXT_WAITING);
  firstWaiting = tile;
}

/** Fills a new tile before the first run. Its other phase is no true past, so it stays awake for two generations. */
export function seed(tile: u32, cells: usize): void {
  wake(awake, tile, storeBlock(addressOf(tile), phase, cells));
  store<u8>(awakeNext + tile, 0xff);
}

/** Whether all the tiles that the coming generation needs now exist. */
function makeWanted(): bool {
  while (firstWaiting != 0) {
    if (budget <= 0) return false;
    const address = addressOf(firstWaiting);
    for (let direction = NW; direction <= SE; direction++) {
      if ((((<u32>(load<u8>(address, WANTED) & load<u8>(address, ABSENT))) >> direction) & 1) == 0) continue;
      outOfMemory = makeTile(columnTowards(address, direction), rowTowards(address, direction)) == 0;
      if (outOfMemory) return false;
      budget -= MAKING_COST;
    }
    firstWaiting = load<u32>(address, NEXT_WAITING);
  }
  return true;
}

/** Clears 16 flags, and returns them as bits. */
function takeFlags(flags: usize): u64 {
  const bits = i8x16.bitmask(v128.load(flags));
  v128.store(flags, i64x2.splat(0));
  return bits;
}

function computeGroup(first: u32, members: u64): void {
  const flags = awakeNext;
  const current = phase;
  for (; members != 0; members &= members - 1) {
    const tile = first + <u32>ctz(members);
    const address = addressOf(tile);
    const changed = load<bool>(address, RAGGED) ? stepRagged(address, current) : stepTile(address, current);
    inline.always(wake(flags, tile, changed));
  }
}

/** Whether the generation is complete. Tiles are taken in memory order, which the processor's prefetcher likes. */
function computeAwake(): bool {
  store<u8>(awake, 0);
  for (; cursor < tileEnd; cursor += GROUP) {
    if (budget <= 0) return false;
    const flags = awake + cursor;
    const members =
      takeFlags(flags) | (takeFlags(flags + 16) << 16) | (takeFlags(flags + 32) << 32) | (takeFlags(flags + 48) << 48);
    budget -= <i32>popcnt(members) + i32((cursor & (8 * GROUP - 1)) == 0);
    if (members == 0) continue;
    anyComputed = true;
    computeGroup(cursor, members);
  }
  return true;
}

/** Returns how many generations it completed before it settled or ran out of budget or memory. */
export function run(generations: i32, allowance: i32): i32 {
  budget = allowance;
  let done = 0;
  while (done < generations && !settled) {
    if ((cursor == 0 && !makeWanted()) || !computeAwake()) break;
    settled = !anyComputed;
    anyComputed = false;
    cursor = 0;
    swapFlags();
    flip();
    done++;
  }
  return done;
}

/** Advances a settled board by one generation. */
export function flip(): void {
  phase ^= BLOCK_BYTES;
}
