// Lets several threads compute one generation. A tile reads one phase of its neighbours and writes the other phase of
// itself, and flags are only ever set, so tiles can be computed in any order without locks. Each thread has its own
// globals, and only the leader's describe the board. `crew/Crew.ts` says who takes which tiles.
import { allow } from '../../wasm/assembly/budget';
import { phase, setPhase } from './clock';
import { isLooking, lookAt } from './novelty';
import { tileEnd, useFlags } from './pool';
import { computeAwake, computeGroup, countComputed, cursor, endGeneration, membersOf, prepare } from './run';
import { CACHE_LINE, GROUP, HELPER_FLAGS } from './tile';
import { addWaiting, setNobody } from './wake';

/** Whether the leader may now share out the tiles from `cursor`. */
export function openRound(allowance: i32): bool {
  allow(allowance);
  return prepare();
}

/** The leader calls this before the tiles up to `end` are computed, since that clears their flags. */
export function lookAhead(end: u32): void {
  if (isLooking()) for (let group = cursor; group < end; group += GROUP) lookAt(group, membersOf(group), phase);
}

/** Gives a helper what it needs of the leader's globals. */
export function joinRound(seat: u32, current: u32, awake: usize, awakeNext: usize): void {
  setPhase(current);
  useFlags(awake, awakeNext);
  // Nearly every tile sets this flag, so each thread has it in a cache line of its own.
  setNobody(<u32>(HELPER_FLAGS + seat * CACHE_LINE - awakeNext));
}

/** Returns how many tiles it computed. */
export function computeShare(first: u32, end: u32): u32 {
  let count: u32 = 0;
  for (let group = first; group < end; group += GROUP) {
    const members = inline.always(membersOf(group));
    count += <u32>popcnt(members);
    if (members != 0) computeGroup(group, members, false);
  }
  return count;
}

/** The leader takes the shares back in order, so that all goes on exactly as it would on one thread. */
export function takeBack(count: u32, firstWaiting: u32): void {
  countComputed(count);
  addWaiting(firstWaiting);
}

/** Computes the ragged tiles up to `end`, which the shares have left. Returns whether the generation is complete. */
export function closeRound(end: u32): bool {
  computeAwake(end, false);
  if (cursor < tileEnd) return false;
  endGeneration();
  return true;
}
