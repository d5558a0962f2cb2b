// Steps a tile by a decision tree, in the stages that `stateTiles/treeStages.ts` makes of it. Vectors work out the keys
// of 16 squares at once. The lookups go a square at a time, and only for the squares that are due.
import { spend } from '../../wasm/assembly/budget';
import { fillArea } from './area';
import { DECISION_TREE } from './families';
import { prepareMoore, prepareVonNeumann } from './keys';
import { BIT_PLACES, CHANGES, DUE_LIST, HALF, KEY_BYTES, KEYS, RADIXES, STAGE_KEYS, TREE, SCRATCH } from './layout';

const LAST_KEYS: u32 = KEYS + 8 * KEY_BYTES;

let hasCorners = false;
/** A bit for each of the nine inputs that is the last of its stage, and then one for a first stage by the centre. */
let stageEnds: u32 = 0;

export function setTree(states: u32, neighbours: u32, ends: u32): void {
  hasCorners = neighbours == 8;
  stageEnds = ends;
  store<u32>(0, 8 * KEY_BYTES, STAGE_KEYS);
  for (let input: u32 = 0, stage: u32 = ends >> 9; input < 9; input++) {
    v128.store(input * 16, i16x8.splat((ends << 1) & (1 << input) ? 0 : <i16>states), RADIXES);
    if (ends & (1 << input)) store<u32>(4 * stage++, input * KEY_BYTES, STAGE_KEYS);
  }
  for (let byte: u32 = 0; byte < 256; byte++) {
    for (let bits = byte, entry = byte * 8; bits != 0; bits &= bits - 1) store<u16>(2 * entry++, ctz(bits), BIT_PLACES);
  }
}

/** `first` and `second` are where the keys of those stages are. */
function lookUp(out: usize, square: u32, stages: u32, first: u32, second: u32): void {
  const keys = square * 2;
  let row: u32 = 0;
  if (stages > 1) row = load<u32>(<u32>load<u16>(keys + first, KEYS) * 4, TREE);
  if (stages > 2) row = load<u32>((row + load<u16>(keys + second, KEYS)) * 4, TREE);
  if (stages > 3) {
    let stage: u32 = 2;
    do row = load<u32>((row + load<u16>(keys + load<u32>(stage * 4, STAGE_KEYS), KEYS)) * 4, TREE);
    while (++stage < stages - 1);
  }
  store<u8>(out + square, load<u8>(row + load<u16>(keys, LAST_KEYS), TREE));
}

/** It is inlined for the usual numbers of stages. It goes by fours, and fills the last up with the first square again. */
function lookUpListed(out: usize, end: usize, stages: u32): void {
  v128.store(end, v128.load16_splat(DUE_LIST), DUE_LIST);
  const first = load<u32>(STAGE_KEYS);
  const second = load<u32>(STAGE_KEYS + 4);
  let entry: usize = 0;
  do {
    inline.always(lookUp(out, load<u16>(entry, DUE_LIST), stages, first, second));
    inline.always(lookUp(out, load<u16>(entry, DUE_LIST + 2), stages, first, second));
    inline.always(lookUp(out, load<u16>(entry, DUE_LIST + 4), stages, first, second));
    inline.always(lookUp(out, load<u16>(entry, DUE_LIST + 6), stages, first, second));
  } while ((entry += 8) < end);
}

// They are exported for the same reason as the kernels in `step.ts`.
export function lookUpInOne(out: usize, end: usize): void {
  inline.always(lookUpListed(out, end, 1));
}

export function lookUpInTwo(out: usize, end: usize): void {
  inline.always(lookUpListed(out, end, 2));
}

export function lookUpInThree(out: usize, end: usize): void {
  inline.always(lookUpListed(out, end, 3));
}

export function lookUpInMany(out: usize, end: usize): void {
  inline.always(lookUpListed(out, end, popcnt(stageEnds)));
}

/** Returns whether any square changed. */
export function stepTree(tile: usize, phase: u32, parts: u64, columns: u32): bool {
  inline.always(fillArea(tile, phase, parts, columns, DECISION_TREE));
  const out = tile + (phase ^ HALF);
  const end = hasCorners ? prepareMoore(out, parts, stageEnds) : prepareVonNeumann(out, parts, stageEnds);
  const stages = popcnt(stageEnds);
  spend((16 * <i32>popcnt(parts) + <i32>end * stages) >> 7);
  if (stages == 1) lookUpInOne(out, end);
  else if (stages == 2) lookUpInTwo(out, end);
  else if (stages == 3) lookUpInThree(out, end);
  else lookUpInMany(out, end);
  let any: u32 = 0;
  for (; parts != 0; parts &= parts - 1) {
    const part = <u32>ctz(parts);
    const changes = i8x16.bitmask(i8x16.eq(v128.load(out + part * 16), v128.load(part * 16, SCRATCH))) ^ 0xffff;
    store<u16>(part * 2, changes, CHANGES);
    any |= changes;
  }
  return any != 0;
}
