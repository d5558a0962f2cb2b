// Advances the tiles that are awake, and wakes those that a change reaches.
import { allow, budget, ruleCost, spend } from '../../wasm/assembly/budget';
import { columnTowards, rowTowards, stepRagged, storeBuffer } from './board';
import { flip, phase } from './clock';
import { debt, rouse } from './island';
import { isLooking, lookAt, updateNovelty } from './novelty';
import { noteComputed, noteMade, sortIfDue } from './order';
import { awake, awakeNext, makeRoom, makeTile, swapFlags, tileEnd } from './pool';
import { stepTile } from './step';
import { countTowardsSurvey, surveyIfDue } from './survey';
import { ABSENT, addressOf, GROUP, neighbour, NW, RAGGED, SE, WANTED } from './tile';
import { firstWaiting, stopWaiting } from './wake';

/** What these cost, in tiles computed. */
const MAKING_COST: i32 = 8;
const RAGGED_COST: i32 = 4;

/** Where a generation that ran out of budget goes on from. While it is not 0, the previous generation is spoilt. */
export let cursor: u32 = 0;
/** Set once nothing is awake or dozing: from then on, the two phases alternate for ever. */
export let settled = false;
/** The tiles of this generation so far. */
let computed: u32 = 0;
export let lastComputed: u32 = 0;

export function resetRun(): void {
  cursor = computed = lastComputed = 0;
  settled = false;
}

/** Fills a new tile before the first run. Its other phase is no true past, so it stays awake for two generations. */
export function seed(tile: u32, cells: usize): void {
  storeBuffer(tile, phase, cells, awake);
  store<u8>(awakeNext + tile, 0xff);
}

/** Whether all the tiles that the coming generation needs now exist, and none of them dozes. */
function makeWanted(): bool {
  while (firstWaiting != 0) {
    if (budget <= 0) return false;
    const address = addressOf(firstWaiting);
    for (let direction = NW; direction <= SE; direction++) {
      if ((((<u32>(load<u8>(address, WANTED) & load<u8>(address, ABSENT))) >> direction) & 1) == 0) continue;
      if (neighbour(address, direction) != 0) {
        rouse(neighbour(address, direction));
        continue;
      }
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

function bitsOf(flags: usize): u64 {
  return i8x16.bitmask(v128.load(flags));
}

/** The tiles of a group that are awake, as bits. */
export function membersOf(group: u32): u64 {
  const flags = awake + group;
  return bitsOf(flags) | (bitsOf(flags + 16) << 16) | (bitsOf(flags + 32) << 32) | (bitsOf(flags + 48) << 48);
}

/** Ragged tiles share one work area, so they stay awake unless no other thread is at work. */
export function computeGroup(first: u32, members: u64, isAlone: bool): void {
  const current = phase;
  const flags = awakeNext;
  for (let offset: u32 = 0; offset < GROUP; offset += 16) v128.store(awake + first + offset, i64x2.splat(0));
  for (; members != 0; members &= members - 1) {
    const tile = first + <u32>ctz(members);
    if (!load<bool>(addressOf(tile), RAGGED)) inline.always(stepTile(tile, current, flags, true));
    else if (isAlone) {
      stepRagged(tile, current, flags);
      spend(RAGGED_COST);
    } else store<u8>(awake + tile, 0xff);
  }
}

export function countComputed(tiles: u32): void {
  computed += tiles;
  spend(tiles * ruleCost);
}

/** Whether it reached `end`. Tiles are taken in memory order, which the processor's prefetcher likes. */
export function computeAwake(end: u32, mayStop: bool): bool {
  for (; cursor < end; cursor += GROUP) {
    if (budget <= 0 && mayStop) return false;
    const members = inline.always(membersOf(cursor));
    spend(i32((cursor & (8 * GROUP - 1)) == 0));
    if (members == 0) continue;
    countComputed(<u32>popcnt(members));
    computeGroup(cursor, members, true);
    if (isLooking()) lookAt(cursor, members, phase);
  }
  return true;
}

/** Whether tiles can be computed now. If not, the budget or the memory has run out. */
export function prepare(): bool {
  if (cursor == 0 && !(makeWanted() && sortIfDue() && surveyIfDue())) return false;
  store<u8>(awake, 0);
  return true;
}

export function endGeneration(): void {
  settled = computed == 0 && debt == 0;
  countTowardsSurvey(computed);
  noteComputed(computed);
  updateNovelty(computed);
  lastComputed = computed;
  computed = cursor = 0;
  swapFlags();
  flip();
}

/**
 * Returns how many generations it completed before it settled, ran out of budget or memory, or computed as many as
 * `crowd` tiles in one.
 */
export function run(generations: i32, allowance: i32, crowd: u32): i32 {
  allow(allowance);
  let done = 0;
  while (done < generations && !settled && prepare() && computeAwake(tileEnd, true)) {
    endGeneration();
    done++;
    if (lastComputed >= crowd) break;
  }
  return done;
}
