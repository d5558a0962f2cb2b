// Steps the due squares of one tile, with the rule's kernel, and passes on what has changed.
import { spend } from '../../wasm/assembly/budget';
import { isWhole } from './board';
import { DECISION_TREE, family, GENERATIONS, HISTORY, INVESTIGATOR, SUPER } from './families';
import { stepParts } from './kernels';
import { AT_EDGE, CHANGES, DUE, HALF, HEIGHT, MASK_BYTES, SUMMED, TAKEN, WIDTH } from './layout';
import { copyToRim } from './seams';
import { stepTree } from './tree';
import { lowBits, unionOfWords } from './vectors';
import { spread } from './wake';

const VISIT_COST: i32 = 2;

/** Whether the base rule goes by the number of live neighbours alone. */
let counted = false;

export function setCounted(isCounted: bool): void {
  counted = isCounted;
}

// Each of these is compiled from `stepParts` for one kernel. They are exported so that they stay functions of their own,
// which are optimised only if they are used.
export function stepCountedGenerations(tile: usize, phase: u32, parts: u64, columns: u32): bool {
  return inline.always(stepParts(tile, phase, parts, columns, GENERATIONS, true));
}

export function stepGenerations(tile: usize, phase: u32, parts: u64, columns: u32): bool {
  return inline.always(stepParts(tile, phase, parts, columns, GENERATIONS, false));
}

export function stepCountedHistory(tile: usize, phase: u32, parts: u64, columns: u32): bool {
  return inline.always(stepParts(tile, phase, parts, columns, HISTORY, true));
}

export function stepHistory(tile: usize, phase: u32, parts: u64, columns: u32): bool {
  return inline.always(stepParts(tile, phase, parts, columns, HISTORY, false));
}

export function stepSuper(tile: usize, phase: u32, parts: u64, columns: u32): bool {
  return inline.always(stepParts(tile, phase, parts, columns, SUPER, counted));
}

export function stepInvestigator(tile: usize, phase: u32, parts: u64, columns: u32): bool {
  return inline.always(stepParts(tile, phase, parts, columns, INVESTIGATOR, counted));
}

// prettier-ignore
function stepDue(tile: usize, phase: u32, parts: u64, columns: u32): bool {
  if (family == DECISION_TREE) return stepTree(tile, phase, parts, columns);
  spend((<i32>popcnt(parts) * (family >= SUPER ? 2 : 1)) >> (counted ? 3 : 2));
  switch (family) {
    case GENERATIONS:
      return counted ? stepCountedGenerations(tile, phase, parts, columns) : stepGenerations(tile, phase, parts, columns);
    case HISTORY:
      return counted ? stepCountedHistory(tile, phase, parts, columns) : stepHistory(tile, phase, parts, columns);
    case SUPER:
      return stepSuper(tile, phase, parts, columns);
    default:
      return stepInvestigator(tile, phase, parts, columns);
  }
}

function keepDueOnBoard(tile: usize, phase: u32): void {
  const columns = lowBits(load<u8>(tile, WIDTH));
  for (let y: u32 = 0; y < 32; y++) {
    const word = tile + phase + y * 4;
    store<u32>(word, y < <u32>load<u8>(tile, HEIGHT) ? load<u32>(word, DUE) & columns : 0, DUE);
  }
}

/** Follows up the squares in `CHANGES`, which have just been written in one half of the tile. */
export function announceChanges(tile: usize, phase: u32): void {
  store<bool>(tile + phase, false, SUMMED);
  spread(tile, phase, CHANGES);
  if (load<bool>(tile, AT_EDGE)) copyToRim(tile, phase);
}

/** Writes the tile's next generation over its previous one. */
export function stepTile(tile: usize, phase: u32): void {
  spend(VISIT_COST);
  if (!isWhole(tile)) keepDueOnBoard(tile, phase);
  const none = i64x2.splat(0);
  let idleParts: u64 = 0;
  let any = none;
  for (let row: u32 = 0; row < MASK_BYTES; row += 32) {
    const upper = v128.load(tile + phase + row, DUE);
    const lower = v128.load(tile + phase + row, DUE + 16);
    v128.store(tile + phase + row, none, DUE);
    v128.store(tile + phase + row, none, DUE + 16);
    v128.store(row, upper, TAKEN);
    v128.store(row, lower, TAKEN + 16);
    v128.store(row, none, CHANGES);
    v128.store(row, none, CHANGES + 16);
    any = v128.or(any, v128.or(upper, lower));
    idleParts |= (<u64>i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(upper, none), i16x8.eq(lower, none)))) << (row >> 1);
  }
  const columns = unionOfWords(any);
  if (columns != 0 && stepDue(tile, phase, ~idleParts, columns)) announceChanges(tile, phase ^ HALF);
}
