// Advances the tiles that are awake, and wakes those that a change reaches.
import { allow, budget, ruleCost, spend } from '../../wasm/assembly/budget';
import { columnTowards, rowTowards, stepRagged, storeBuffer } from './board';
import { isLooking, lookAt, updateNovelty } from './novelty';
import { noteComputed, noteMade, sortIfDue } from './order';
import { awake, awakeNext, makeRoom, makeTile, swapFlags, tileEnd } from './pool';
import { stepTile } from './step';
import { ABSENT, addressOf, BUFFER_BYTES, GROUP, NW, RAGGED, SE, WANTED } from './tile';
import { firstWaiting, stopWaiting } from './wake';

/** What these cost, in tiles computed. */
const MAKING_COST: i32 = 8;
const RAGGED_COST: i32 = 4;

/** The buffer of each tile that holds the current generation. */
export let phase: u32 = 0;
/** Where a generation that ran out of budget goes on from. While it is not 0, the previous generation is spoilt. */
export let cursor: u32 = 0;
/** Set once nothing is awake: from then on, the two phases alternate for ever. */
export let settled = false;
/** The tiles of this generation so far. */
let computed: u32 = 0;

/** Fills a new tile before the first run. Its other phase is no true past, so it stays awake for two generations. */
export function seed(tile: u32, cells: usize): void {
  storeBuffer(tile, phase, cells, awake);
  store<u8>(awakeNext + tile, 0xff);
}

/** Whether all the tiles that the coming generation needs now exist. */
function makeWanted(): bool {
  while (firstWaiting != 0) {
    if (budget <= 0) return false;
    const address = addressOf(firstWaiting);
    for (let direction = NW; direction <= SE; direction++) {
      if ((((<u32>(load<u8>(address, WANTED) & load<u8>(address, ABSENT))) >> direction) & 1) == 0) continue;
      if (!makeRoom()) return false;
      makeTile(columnTowards(address, direction), rowTowards(address, direction));
      noteMade();
      spend(MAKING_COST);
    }
    stopWaiting();
    spend(1);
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
  const current = phase;
  const flags = awakeNext;
  for (; members != 0; members &= members - 1) {
    const tile = first + <u32>ctz(members);
    if (load<bool>(addressOf(tile), RAGGED)) {
      stepRagged(tile, current, flags);
      spend(RAGGED_COST);
    } else inline.always(stepTile(tile, current, flags));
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
    spend(<i32>popcnt(members) * ruleCost + i32((cursor & (8 * GROUP - 1)) == 0));
    if (members == 0) continue;
    computed += <u32>popcnt(members);
    computeGroup(cursor, members);
    if (isLooking()) lookAt(cursor, members, phase);
  }
  return true;
}

/** Returns how many generations it completed before it settled or ran out of budget or memory. */
export function run(generations: i32, allowance: i32): i32 {
  allow(allowance);
  let done = 0;
  while (done < generations && !settled) {
    if ((cursor == 0 && !(makeWanted() && sortIfDue())) || !computeAwake()) break;
    settled = computed == 0;
    noteComputed(computed);
    updateNovelty(computed);
    computed = cursor = 0;
    swapFlags();
    flip();
    done++;
  }
  return done;
}

/** Advances a settled board by one generation. */
export function flip(): void {
  phase ^= BUFFER_BYTES;
}
