// The rule, as `ranges/plan.ts` has worked it out: a few numbers, and lists of entries.
import { SQUARES, TREE } from '../../stateTiles/assembly/layout';

/** What each state adds to a sum, as an i8. The memory before this is laid out as in the state tiles. */
export const VALUES: usize = TREE;
/** The start and the end of each list. */
const LISTS: usize = VALUES + 256;
/** The sums of one tile, and those with the neighbourhood upside down. */
export const SUMS: usize = LISTS + 256;
export const OTHER_SUMS: usize = SUMS + 4 * SQUARES;
/** Empty squares, which take the next generation of a tile that does not exist yet. */
export const SPARE: usize = OTHER_SUMS + 4 * SQUARES;
const ENTRIES: usize = SPARE + SQUARES;
export const ENTRY_BYTES: usize = 32;

/** Entries are a source slot, a step as x and y, and a target slot. */
export const TABLES: u32 = 0;
/** Two lists. Entries are a slot, an offset as x and y, and a weight. */
export const TAPS: u32 = 1;
/** Four lists: birth and survival in each phase. Entries are the least sum and how many more follow it. */
export const INTERVALS: u32 = 3;

export let planEnd: usize = ENTRIES;
/** If not 0, a table for each phase, whose byte for a sum takes the sum's place before the intervals are tried. */
export let verdicts: usize = 0;
export let states: u32 = 0;
/** How many of `VALUES` may be other than 0. */
export let valueCount: u32 = 0;
export let reachX: i32 = 0;
export let reachY: i32 = 0;
export let laneBytes: u32 = 0;
export let blockSide: i32 = 0;
/** The longest side of a rectangle that is computed at once. Where it is more than a block's, blocks are trimmed and joined. */
export let windowSide: i32 = 0;
/** An empty square with fewer cells within reach stays empty. */
export let fewestParents: u32 = 0;

export function setRule(stateCount: u32, across: i32, down: i32, lane: u32, parents: u32): void {
  states = stateCount;
  reachX = across;
  reachY = down;
  laneBytes = lane;
  fewestParents = parents;
}

export function setSides(block: i32, window: i32): void {
  blockSide = block;
  windowSide = window;
}

export function addValue(value: i32): void {
  store<i8>(VALUES + valueCount++, value);
}

export function startOf(list: u32): usize {
  return load<u32>(list * 8, LISTS);
}

export function endOf(list: u32): usize {
  return load<u32>(list * 8 + 4, LISTS);
}

export function lengthOf(list: u32): i32 {
  return <i32>((endOf(list) - startOf(list)) / ENTRY_BYTES);
}

/** One list must be complete before the next is begun. */
export function addEntry(list: u32, a: i32, b: i32, c: i32, d: i32): void {
  if (startOf(list) == 0) store<u32>(list * 8, planEnd, LISTS);
  v128.store(planEnd, i32x4(a, b, c, d));
  planEnd += ENTRY_BYTES;
  store<u32>(list * 8 + 4, planEnd, LISTS);
}

/** Comes after the lists. */
export function reserveVerdicts(): usize {
  verdicts = planEnd;
  planEnd += 2 << (8 * laneBytes);
  return verdicts;
}
