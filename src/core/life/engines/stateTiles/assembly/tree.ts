// Steps a tile by a decision tree, a square at a time, and only the squares that are due.
import { spend } from '../../wasm/assembly/budget';
import { CORNER, fillArea, inArea } from './area';
import { DECISION_TREE } from './families';
import { CHANGES, HALF, MASK_BYTES, STRIDE, TAKEN, TREE } from './layout';

let root: u32 = 0;
let hasCorners = false;

export function setTree(firstNode: u32, neighbours: u32): void {
  root = firstNode;
  hasCorners = neighbours == 8;
}

function follow(node: u32, at: usize, x: u32, y: u32): u32 {
  return load<u32>((node + load<u8>(at + CORNER + y * STRIDE + x)) * 4, TREE);
}

/** Returns whether any square changed. */
export function stepTree(tile: usize, phase: u32, parts: u64, columns: u32): bool {
  inline.always(fillArea(tile, phase, parts, columns, DECISION_TREE));
  const out = tile + (phase ^ HALF);
  let any: u64 = 0;
  for (let word: u32 = 0; word < MASK_BYTES; word += 8) {
    let changes: u64 = 0;
    let due = load<u64>(word, TAKEN);
    spend((<i32>popcnt(due)) >> 3);
    for (; due != 0; due &= due - 1) {
      const square = word * 8 + <u32>ctz(due);
      const at = inArea(square);
      let node = root;
      if (hasCorners) node = follow(follow(follow(follow(node, at, 0, 0), at, 2, 0), at, 0, 2), at, 2, 2);
      node = follow(follow(follow(follow(follow(node, at, 1, 0), at, 0, 1), at, 2, 1), at, 1, 2), at, 1, 1);
      changes |= u64(node != load<u8>(out + square)) << ctz(due);
      store<u8>(out + square, node);
    }
    store<u64>(word, changes, CHANGES);
    any |= changes;
  }
  return any != 0;
}
